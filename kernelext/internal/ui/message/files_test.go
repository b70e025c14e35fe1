package message

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/files"
)

func TestEveryProblemOfAFileIsARefusalInWords(t *testing.T) {
	for problem, want := range map[files.Problem]string{
		files.Folder:        "a.txt is a folder",
		files.NotFolder:     "a.txt is a file",
		files.TooBig:        "a.txt is larger than the limit of 16 MB",
		files.LongLine:      "more than 16 MB",
		files.Foreign:       "a.txt exists and is a file of another kind",
		files.OtherGame:     "a.txt holds an agent of another game",
		files.Edited:        "a.txt may hold someone's changes",
		files.Input:         "a.txt is a file that this command reads",
		files.Unreadable:    "permission to use b. That file has been left",
		files.Unusable:      "Nothing can be written there. You do not have permission to use b.",
		files.InTheWay:      "a.txt is in the way",
		files.NewerLedger:   "a.txt was written by a newer",
		files.DamagedLedger: "a.txt, the list of what was written",
	} {
		cause := &fs.PathError{Path: "b", Err: fs.ErrPermission}
		err := fmt.Errorf("wrapped: %w", &files.Error{Path: "a.txt", Problem: problem, Limit: 16 << 20, Cause: cause})
		if got := English.Explain(err); !strings.Contains(got, want) || !Refused(err) {
			t.Errorf("%s: %s (refused: %v)", problem, got, Refused(err))
		}
	}
}
