// Packkit gathers what a teacher's release carries for "lesson export --runnable".
// Run in the repository's root, it writes kit.zip and NOTICES.txt in the folder that it is given.
// scripts/release.sh has the compiler embed that zip in place of the empty kit.zip here.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: packkit FOLDER")
		os.Exit(2)
	}
	if err := pack(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "packkit:", message.English.Explain(err))
		os.Exit(1)
	}
}

func pack(folder string) error {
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
	var notices []byte
	for _, name := range []string{"jupyterlite", "jupyterlab-spanish", "jupyterlite-libraries"} {
		notices = fmt.Appendf(notices, "\n======== %s ========\n\n%s", name, bytes.TrimPrefix(kit["licences/"+name+".txt"], []byte("\ufeff")))
	}
	return errors.Join(os.WriteFile(filepath.Join(folder, "kit.zip"), packed, 0o644), os.WriteFile(filepath.Join(folder, "NOTICES.txt"), notices, 0o644))
}
