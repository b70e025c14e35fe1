package assist

import (
	"archive/zip"
	"bytes"
	"go/ast"
	"go/parser"
	"go/printer"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Outline returns a zip archive of as much of the sources as an [Assistant] needs: lab's
// declarations with their comments, and the types and constants of the packages that it imports.
func Outline(sources fs.FS) ([]byte, error) {
	var data bytes.Buffer
	archive, files := zip.NewWriter(&data), token.NewFileSet()
	for folders, next := []string{labFolder}, 0; next < len(folders); next++ {
		entries, err := fs.ReadDir(sources, folders[next])
		if err != nil {
			return nil, err
		}
		mode := parser.SkipObjectResolution
		if folders[next] == labFolder {
			mode |= parser.ParseComments
		}
		for _, entry := range entries {
			name := path.Join(folders[next], entry.Name())
			if path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				continue
			}
			text, err := fs.ReadFile(sources, name)
			if err != nil {
				return nil, err
			}
			file, err := parser.ParseFile(files, name, text, mode)
			if err != nil {
				return nil, err
			}
			for _, spec := range file.Imports {
				if folder, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ours && !slices.Contains(folders, folder) {
					folders = append(folders, folder)
				}
			}
			out, err := archive.CreateHeader(&zip.FileHeader{Name: name}) // stored, since the whole module is compressed
			if err != nil {
				return nil, err
			}
			if err := printer.Fprint(out, files, bare(file)); err != nil {
				return nil, err
			}
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}

// bare takes out a file's private functions, and the bodies of the others.
func bare(file *ast.File) *ast.File {
	file.Comments = nil // the printer then writes only those that belong to a declaration
	file.Decls = slices.DeleteFunc(file.Decls, func(d ast.Decl) bool {
		function, ok := d.(*ast.FuncDecl)
		if ok {
			function.Body = nil
		}
		return ok && !function.Name.IsExported()
	})
	return file
}
