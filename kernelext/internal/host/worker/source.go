package worker

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Read reads a script: a file, or the files directly in a folder that are [InPackage], in the order of their names.
func Read(from files.Texts, path string) (host.Source, error) {
	text, err := from.Text(path, MaxSource)
	if e, ok := errors.AsType[*files.Error](err); !ok || e.Problem != files.Folder {
		return host.OneFile(path, text), err
	}
	source := host.Source{Name: path}
	listing, err := from.List(path)
	if err != nil {
		return source, err
	}
	for _, name := range listing.Files {
		if !InPackage(name) {
			continue
		}
		if text, err = ReadInside(from, path, listing, name); err != nil {
			return source, err
		}
		source.Files = append(source.Files, host.File{Name: filepath.Join(path, name), Text: text})
		if err := CheckSize(source); err != nil {
			return source, err
		}
	}
	if len(source.Files) == 0 {
		return source, message.Refusal("folder.empty", path)
	}
	return source, nil
}

// ReadInside reads one of the files listed in a script's folder. It refuses a link, which could lead anywhere.
func ReadInside(from files.Texts, folder string, listing files.Listing, name string) (string, error) {
	path := filepath.Join(folder, name)
	if slices.Contains(listing.Special, name) {
		return "", message.Refusal("handin.link", path)
	}
	return from.Text(path, MaxSource)
}

// InPackage reports whether a file of that name is part of its folder's script.
func InPackage(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !Hidden(name)
}

// Hidden reports whether a file or folder is one that the go command passes over, or an editor's lock.
func Hidden(name string) bool { return strings.IndexAny(name, "._~") == 0 }

// CheckSize refuses a script that is past [MaxFiles] or [MaxSource].
func CheckSize(source host.Source) error {
	size := 0
	for _, f := range source.Files {
		size += len(f.Text)
	}
	switch {
	case len(source.Files) > MaxFiles:
		return message.Refusal("folder.too-many", source.Name, MaxFiles)
	case size <= MaxSource:
		return nil
	case len(source.Files) > 1:
		return message.Refusal("folder.too-big", source.Name, MaxSource>>10)
	}
	return &files.Error{Path: source.Name, Problem: files.TooBig, Limit: MaxSource}
}
