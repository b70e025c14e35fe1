package cli_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/samuel/samuel/kernelext/cli"
)

// The samuel program passes Main the files that it embeds. A clone serves as well.
func ExampleMain() {
	defer func(args []string) { os.Args = args }(os.Args)
	os.Args = strings.Fields("samuel audit tictactoe minimax --lang en")
	fmt.Println("exit status", cli.Main(os.DirFS("../..")))
	// Output:
	// ✓ Proved: minimax is unbeatable
	// Playing X, it never loses.
	// Playing O, it never loses.
	// The audit tried the opponent's moves against every choice of the player, on 5,700 boards.
	// exit status 0
}
