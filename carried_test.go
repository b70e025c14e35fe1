//go:build !students

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// After "go install" there is no clone, so the browser's kernel is compiled from what the program carries.
func TestTheBrowsersKernelIsCarriedWhole(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "./kernelext/internal/kernel/browser/wasm")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	listed, err := list.Output()
	imports := strings.Fields(string(listed))
	if err != nil || !slices.Contains(imports, module+"kernelext/lab") {
		t.Fatal(err, imports)
	}
	for _, path := range imports {
		if folder, ours := strings.CutPrefix(path, module); ours {
			if _, err := fs.Stat(carried{}, folder); err != nil {
				t.Errorf("masters.go and install's moduleFolders must name %s", folder)
			}
		}
	}
}
