package marking

import (
	"crypto/sha256"
	"fmt"

	"github.com/samuel/samuel/kernelext/internal/teach/stored"
)

// Each batch has a folder, in marks/lessons or marks/uploads, which holds these and an upload's zips.
const (
	recordFile    = "batch.json"
	worksheetFile = "worksheet.csv"
	historyFile   = "history.json"
	// What the grader found is apart from what the teacher decided, so that grading cannot touch that.
	gradedFolder  = "graded"
	decidedFolder = "decided"
)

const format = 1

func read[T any](path string) (T, error)      { return stored.Read[T](path, format) }
func write[T any](path string, value T) error { return stored.Write(path, format, value) }

// hash makes a safe file name of any texts.
func hash(texts ...string) string {
	return fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendf(nil, "%q", texts)))
}
