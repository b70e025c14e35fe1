package lite

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	contentsIndex = "all.json"
	// stamp is every file's date. The real one would make each export differ from the last.
	stamp = "2020-01-01T00:00:00Z"
	// largestMB is the most that can be uploaded on GitHub's pages, and that some other hosts serve.
	largestMB = 25
)

// A model describes a file or a folder, as Jupyter's contents API does.
type model struct {
	Name     string  `json:"name"`
	Path     string  `json:"path"`
	Type     string  `json:"type"`
	Mimetype string  `json:"mimetype,omitempty"`
	Size     int     `json:"size"`
	Created  string  `json:"created"`
	Modified string  `json:"last_modified"`
	Writable bool    `json:"writable"`
	Content  []model `json:"content"`
}

func describe(name, kind string) model {
	return model{Name: path.Base(name), Path: name, Type: kind, Created: stamp, Modified: stamp, Writable: true}
}

// forBrowser puts a text in UTF-8, which is all that JupyterLite reads.
func forBrowser(name string, data []byte) []byte {
	if !utf8.Valid(data) && slices.Contains([]string{".go", ".txt", ".md", ".csv", ".ino", ".json"}, strings.ToLower(path.Ext(name))) {
		return []byte(textfile.Decode(data))
	}
	return data
}

// addContentsIndex lists each of the students' folders, which a static host cannot do.
func addContentsIndex(files, folder Files) error {
	listings := map[string][]model{}
	for _, name := range folder.names() {
		m := describe(name, "file")
		m.Size, m.Mimetype = len(folder[name]), "application/octet-stream"
		// JupyterLite decodes whatever it takes for text as UTF-8, and would spoil any other bytes.
		if path.Ext(name) == ".ipynb" {
			m.Type, m.Mimetype = "notebook", "application/json"
		} else if utf8.Valid(folder[name]) && !bytes.Contains(folder[name], []byte{0}) {
			m.Mimetype = "text/plain"
		}
		for {
			parent := path.Dir(m.Path)
			listed := listings[parent] != nil
			if listings[parent] = append(listings[parent], m); listed || parent == "." {
				break
			}
			m = describe(parent, "directory")
		}
	}
	for name, content := range listings {
		m := describe(name, "directory")
		m.Content = content
		if err := files.addJSON(path.Join("api/contents", name, contentsIndex), m); err != nil {
			return err
		}
	}
	return nil
}

// checkPublishable refuses a file that would not reach the students.
func checkPublishable(folder Files) error {
	for _, name := range folder.names() {
		if len(folder[name]) > largestMB<<20 {
			return message.Refusal("lite.too-large", name, largestMB)
		}
		if i := strings.IndexAny(name, `#?%\`); i >= 0 { // JupyterLite puts a path in an address as it is
			return message.Refusal("lite.bad-name", name, name[i:i+1])
		}
	}
	return nil
}
