//go:build js

// Wasm is the program of every Web Worker that kernel.js starts. It waits for
// its job, which is to be a notebook's kernel or to run students' code.
package main

import (
	"archive/zip"
	"bytes"
	"context"
	"embed"
	"io/fs"
	"path"
	"syscall/js"

	"github.com/samuel/samuel/engine/nn"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/script"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// page is what worker.js offers.
var page = js.Global().Get("samuel")

//go:wasmimport samuel strip
func strip(c, start, a, b *float32, rows, inner, cols, startRow, aRow, aCol int32) int32

func main() {
	nn.Strip = strip
	job, err := await(page.Get("job"))
	if err != nil {
		panic(err)
	}
	parent := newPipe(job.Get("port"), func() {})
	if notebook := job.Get("notebook"); notebook.Truthy() {
		serveKernel(parent, notebook.String(), job.Get("lang").String(), bytesOf(job.Get("outline")))
	} else {
		_ = script.Serve(&gatherer{ReadWriteCloser: parent}, startWorker, nil) // the parent has been told
	}
}

func serveKernel(front *pipe, notebook, language string, outline []byte) {
	lang, err := message.Parse(language)
	if err != nil {
		lang = message.English
	}
	var sources fs.FS = embed.FS{}
	if archive, err := zip.NewReader(bytes.NewReader(outline), int64(len(outline))); err == nil {
		sources = archive
	}
	session := kernel.NewSession(host.Host{
		Files: pageFiles(path.Dir(notebook)), Notes: &host.Memory{}, Start: startWorker, Clock: host.SystemClock{},
		Settings: host.Settings{Lang: lang, Notebook: path.Base(notebook), NoShell: true},
	}, "")
	kernel.NewServer(session, sources, newTransport(front)).Serve(context.Background())
}

// startWorker is a [host.Starter]. The page starts the worker, and ends it with this one at the latest.
func startWorker() (host.Conn, error) {
	child := page.Call("start")
	return newPipe(child.Get("port"), func() { child.Call("end") }), nil
}

// await waits for a promise, which worker.js rejects only with a string.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = rejection(args[0].String())
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

type rejection string

func (r rejection) Error() string { return string(r) }

var uint8Array = js.Global().Get("Uint8Array")

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
