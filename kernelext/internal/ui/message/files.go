package message

import (
	"fmt"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/files/sheet"
)

// Sheet returns the style of CSV that a spreadsheet in this language expects.
func (l Lang) Sheet() sheet.Style {
	if l == Spanish {
		return sheet.Style{Separator: ';', Decimal: ","}
	}
	return sheet.Style{Separator: ',', Decimal: "."}
}

func fromFiles(e *files.Error) *sentence {
	switch e.Problem {
	case files.TooBig:
		return refuse("common.too-big", e.Path, size(e.Limit))
	case files.LongLine:
		return refuse("command.input-too-big", e.Limit>>20)
	case files.Unreadable:
		return refuse("output.kept", e.Cause)
	case files.Unusable:
		return refuse("output.unusable", e.Cause)
	}
	return refuse(map[files.Problem]Key{
		files.Folder:        "common.folder",
		files.NotFolder:     "output.not-folder",
		files.NotText:       "common.not-text",
		files.Foreign:       "output.foreign",
		files.OtherGame:     "output.other-game",
		files.Edited:        "output.edited",
		files.Input:         "output.input",
		files.InTheWay:      "output.in-the-way",
		files.NewerLedger:   "output.ledger.newer",
		files.DamagedLedger: "output.ledger.damaged",
	}[e.Problem], e.Path)
}

func size(bytes int64) string {
	if bytes < 1<<20 {
		return fmt.Sprintf("%d KB", bytes>>10)
	}
	return fmt.Sprintf("%d MB", bytes>>20)
}
