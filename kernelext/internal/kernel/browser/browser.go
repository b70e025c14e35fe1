// Package browser is the built-in kernel for a web page. Folder wasm is its program, for GOOS=js, which
// runs in Web Workers: one has the kernel, and each cell, script and league entry has another. Folder web
// has the page's side, kernel.js, which starts and ends those workers and lends the kernel its files.
package browser

import (
	"embed"
	"io/fs"
)

// Program is the package to compile for GOOS=js and GOARCH=wasm, by its path in this module. [Pack] finishes it.
const Program = "./kernelext/internal/kernel/browser/wasm"

//go:embed web
var web embed.FS

// Scripts returns the files that a site serves from one folder, together with Go's wasm_exec.js.
func Scripts() fs.FS {
	scripts, _ := fs.Sub(web, "web") // the name is valid
	return scripts
}
