//go:build js

package main

import (
	"io/fs"
	"path"
	"slices"
	"syscall/js"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/kernel"
)

// pageFiles are the page's [host.Files], with paths that start from one of its folders.
type pageFiles string

func missing(name string) error { return &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist} }

// ask calls a method of the page's files. Nothing is there above their root.
func (f pageFiles) ask(method, name string, data any) (js.Value, error) {
	whole := path.Join(string(f), name)
	if name == "" || path.IsAbs(name) || !fs.ValidPath(whole) {
		return js.Null(), missing(name)
	}
	if whole == "." {
		whole = ""
	}
	answer, err := await(page.Call("files", method, whole, data))
	if err != nil {
		return js.Null(), kernel.StorageError(name, err)
	}
	return answer, nil
}

// has reports whether "read" finds a file there, or "list" a folder.
func (f pageFiles) has(method, name string) bool {
	answer, _ := f.ask(method, name, nil)
	return answer.Truthy()
}

func (f pageFiles) Read(name string, limit int64) ([]byte, error) {
	data, err := f.ask("read", name, nil)
	switch {
	case !data.Truthy() && f.has("list", name):
		return nil, files.Refuse(name, files.Folder)
	case err != nil:
		return nil, err
	case !data.Truthy():
		return nil, missing(name)
	case int64(data.Length()) > limit:
		return nil, &files.Error{Path: name, Problem: files.TooBig, Limit: limit}
	}
	return bytesOf(data), nil
}

func (f pageFiles) List(name string) (l files.Listing, _ error) {
	listed, err := f.ask("list", name, nil)
	switch {
	case !listed.Truthy() && f.has("read", name):
		return l, files.Refuse(name, files.NotFolder)
	case err != nil:
		return l, err
	case !listed.Truthy():
		return l, missing(name)
	}
	for i := range listed.Length() {
		if entry := listed.Index(i).String(); f.has("list", path.Join(name, entry)) {
			l.Folders = append(l.Folders, entry)
		} else {
			l.Files = append(l.Files, entry)
		}
	}
	slices.Sort(l.Files)
	slices.Sort(l.Folders)
	return l, nil
}

func (f pageFiles) Write(name string, data []byte) error {
	if folder := path.Dir(name); path.Base(folder) != agents.Folder {
		if folder != "." && !f.has("list", folder) {
			return missing(folder)
		}
		if f.has("list", name) {
			return files.Refuse(name, files.Folder)
		}
	}
	_, err := f.ask("write", name, arrayOf(data))
	return err
}

func (f pageFiles) Remove(name string) error {
	if !f.has("read", name) {
		return missing(name)
	}
	_, err := f.ask("remove", name, nil)
	return err
}
