// Packkit gathers what a teacher's release carries for "lesson export --runnable".
// Run in the repository's root, it writes that to the zip file that it is given.
// scripts/release.sh has the compiler embed it in place of the empty kit.zip here.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: packkit FILE.zip")
		os.Exit(2)
	}
	if err := pack(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "packkit:", message.English.Explain(err))
		os.Exit(1)
	}
}

func pack(file string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	launcher, err := install.New(os.DirFS("."), message.English, os.Stderr)
	if err != nil {
		return err
	}
	kit, err := launcher.Kit(ctx)
	if err != nil {
		return err
	}
	packed, err := kit.Zip()
	if err != nil {
		return err
	}
	return os.WriteFile(file, packed, 0o644)
}
