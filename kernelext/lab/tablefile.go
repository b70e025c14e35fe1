package lab

import (
	"errors"
	"io/fs"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/files/tablefile"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Save writes the table to a file such as "eva.table", for other notebooks.
func (t Table) Save(path string) {
	mustBeNotebook("Save")
	path, values := named(path, ".table"), t.open()
	writeFile(path, values.Encode(), func(path string, old []byte) error {
		text, err := texts().Decode(path, old)
		if err != nil {
			return err
		}
		earlier, err := tablefile.Decode([]byte(text))
		switch {
		case errors.Is(err, tablefile.Foreign):
			return atomicfile.Foreign(path)
		case err == nil && earlier.Len() > 0 && earlier.Game != values.Game:
			return message.Refusal("table.file.taken", path)
		}
		return tableTrouble(path, err)
	})
	show(sentence("table.saved", t.id.Name, path))
}

// Load replaces the table's values by those in a file.
func (t Table) Load(path string) {
	mustBeNotebook("Load")
	path = named(path, ".table")
	values, err := tablefile.Decode(readAgent(path))
	if must(tableTrouble(path, err)); values.Symmetric != t.symmetric {
		refuse("table.file.symmetry", path, t.declaration(values.Symmetric))
	}
	t.replace(values)
	t.Status()
}

func tableTrouble(path string, err error) error {
	switch {
	case errors.Is(err, tablefile.Foreign):
		return message.Refusal("table.problem.foreign", path)
	case errors.Is(err, tablefile.Damaged):
		return message.Refusal("table.problem.damaged", path)
	case errors.Is(err, tablefile.Newer):
		return message.Refusal("table.problem.newer", path)
	}
	return err
}

func (t Table) declaration(symmetric bool) string {
	if symmetric {
		return t.declaration(false) + ".Symmetric()"
	}
	return "lab.NewTable(" + strconv.Quote(t.id.Name) + ")"
}

// Pack puts a copy of the table inside a script such as "me.go", so that the one file can play in a league
// or be handed in. There, [NewTable] with the same name gives these values. If the script does
// not exist, Pack writes one that plays the table's best move.
func (t Table) Pack(path string) {
	mustBeNotebook("Pack")
	path = named(path, ".go")
	script, err := texts().Text(path, worker.MaxSource)
	if errors.Is(err, fs.ErrNotExist) {
		script, err = "var table = "+t.declaration(t.symmetric)+"\n\n// "+lang().Text("table.account")+
			"\nfunc Move(b lab.Board) int { return table.Move(b) }\n", nil
	}
	must(err)
	if script = t.open().Pack(script, t.id.Name); len(script) > worker.MaxSource {
		refuse("table.pack.big", t.id.Name, len(script)>>10+1, worker.MaxSource>>10)
	}
	must(host.Current().Files.Write(path, []byte(script)))
	show(sentence("table.packed", t.id.Name, t.Size(), path))
}

func (t Table) unpack() *tablefile.Table {
	for _, file := range host.Current().Script {
		values, err := tablefile.Unpack(file.Text, t.id.Name)
		if must(tableTrouble(file.Name, err)); values != nil {
			return values
		}
	}
	refuse("table.unpacked", t.id.Name)
	return nil
}

func inScript() bool { return host.Current().Script != nil }

// mustBeNotebook refuses, in a script, a method that needs files or a screen.
func mustBeNotebook(method string) {
	if inScript() {
		refuse("table.script", method)
	}
}
