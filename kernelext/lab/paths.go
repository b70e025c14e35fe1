package lab

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
)

// maxFile is above the size of the largest agent or net.
const maxFile = 200 << 20

// named adds the extension if the path lacks it, so that a slip cannot overwrite a notebook or a script.
func named(path, extension string) string {
	if strings.EqualFold(filepath.Ext(path), extension) {
		return path
	}
	return path + extension
}

// texts are the host's files, as text.
func texts() files.Texts {
	h := host.Current()
	return files.Texts{Source: h.Files, Decode: func(path string, data []byte) (string, error) { return worker.Decode(h.Start, path, data) }}
}

// writeFile writes one of the host's files. If one is there already, replaces says why it must stay, or nil.
func writeFile(path string, data []byte, replaces func(path string, old []byte) error) {
	old, err := host.Current().Files.Read(path, maxFile)
	if !errors.Is(err, fs.ErrNotExist) {
		must(err)
	}
	if len(old) > 0 {
		must(replaces(path, old))
	}
	must(host.Current().Files.Write(path, data))
}
