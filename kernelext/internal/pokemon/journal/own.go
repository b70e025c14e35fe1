package journal

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/pokemon/digest"
)

// Own names the journal, in the product's home, of a series that was given none. The same command finds it
// again, by its seed too if that was given. Another build of the program, whose bot may differ, does not.
func Own(home string, s Settings, seeded bool, games int) (string, error) {
	if !seeded {
		s.Seed = 0
	}
	program, noProgram := os.Executable()
	build, unread := digest.File(program)
	command, unwritten := json.Marshal([]any{s, seeded, games, build})
	return filepath.Join(home, "journals", digest.Of(command)+".jsonl"), cmp.Or(noProgram, unread, unwritten)
}
