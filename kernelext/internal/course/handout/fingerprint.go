package handout

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path"
)

// fingerprint identifies a version of a file. Any work that is done in the file changes it.
func fingerprint(name string, data []byte) string {
	if path.Ext(name) == ".ipynb" {
		if essence, err := essenceOf(data); err == nil {
			data = essence
		}
	}
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:12])
}

// essenceOf leaves out of a notebook what JupyterLab rewrites merely by opening and
// saving it: the layout of the JSON, the kernel's details, and which cells are folded.
// Outputs stay in, since a game that was played is work too.
func essenceOf(notebook []byte) ([]byte, error) {
	var parsed struct {
		Cells []struct {
			Type        string `json:"cell_type"`
			Source      any
			Outputs     []any
			Attachments map[string]any
			Metadata    struct{ Nbgrader any }
		}
		Metadata struct{ Samuel map[string]any }
	}
	if err := json.Unmarshal(notebook, &parsed); err != nil {
		return nil, err
	}
	delete(parsed.Metadata.Samuel, "exercises") // it only repeats what the cells say
	essence := []any{parsed.Metadata.Samuel}
	for _, c := range parsed.Cells {
		source := c.Source
		if lines, split := source.([]any); split {
			source = fmt.Sprint(lines...) // which puts nothing between strings
		}
		// Shift+Enter on the last cell adds an empty one.
		if source != "" {
			essence = append(essence, c.Type, source, c.Metadata.Nbgrader)
		}
		if len(c.Outputs) > 0 || len(c.Attachments) > 0 {
			essence = append(essence, c.Outputs, c.Attachments)
		}
	}
	return json.Marshal(essence)
}
