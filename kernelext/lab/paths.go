package lab

import (
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/bridge"
)

// maxGradedFiles bounds what an answer can make the teacher's machine write or start.
const maxGradedFiles = 40

var gradedFiles map[string]bool

// allowed returns a path that a student gave. While grading, it must lie in the scratch folder.
func allowed(path string) string {
	if bridge.Confined() == "" {
		return path
	}
	whole, _ := filepath.Abs(path) // on failure it is empty, and refused
	if inside, err := filepath.Rel(bridge.Confined(), whole); err != nil || !filepath.IsLocal(inside) {
		refuse("lab.confined", path)
	}
	if put(&gradedFiles, path, true); len(gradedFiles) > maxGradedFiles {
		refuse("lab.confined.many", maxGradedFiles)
	}
	return path
}

// named adds the extension if the path lacks it, so that a slip cannot overwrite a notebook or a script.
func named(path, extension string) string {
	if strings.EqualFold(filepath.Ext(path), extension) {
		return allowed(path)
	}
	return allowed(path + extension)
}
