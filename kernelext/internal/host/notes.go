package host

import (
	"os"
	"path/filepath"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
)

// Notes are what lasts from one cell to the next, such as the dice. A note's name
// is fit for a file's. Nobody changes its data after passing it in or getting it back.
// Recall may be called from any goroutine.
type Notes interface {
	// Recall returns nothing for a note that is not there.
	Recall(name string) []byte
	// Remember forgets the note if it is given no data.
	Remember(name string, data []byte) error
}

// LanguageNote holds the code of the language that a cell chose.
const LanguageNote = "language"

// Memory is [Notes] that end with the process. The zero value has none.
type Memory struct {
	mu   sync.Mutex
	Kept map[string][]byte
}

// Recall implements [Notes].
func (m *Memory) Recall(name string) []byte {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.Kept[name]
}

// Remember implements [Notes].
func (m *Memory) Remember(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.Kept == nil {
		m.Kept = map[string][]byte{}
	}
	if m.Kept[name] = data; len(data) == 0 {
		delete(m.Kept, name)
	}
	return nil
}

// A Folder is [Notes] with a file for each.
type Folder string

// Recall implements [Notes].
func (f Folder) Recall(name string) []byte {
	data, _ := os.ReadFile(filepath.Join(string(f), name)) // not there until it is remembered
	return data
}

// Remember implements [Notes].
func (f Folder) Remember(name string, data []byte) error {
	if len(data) == 0 {
		return os.RemoveAll(filepath.Join(string(f), name))
	}
	return atomicfile.WriteScratch(filepath.Join(string(f), name), data)
}
