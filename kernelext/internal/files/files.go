// Package files reads a file within a limit, and has the error by which the packages
// below it refuse one. They know no sentences: package message words the error.
package files

import (
	"fmt"
	"io"
	"os"
)

// An Error says why a file is not read, or is left as it is.
type Error struct {
	Path    string
	Problem Problem
	// Limit is in bytes, for TooBig and LongLine.
	Limit int64
	// Cause is what lies behind Unreadable and Unusable.
	Cause error
}

func (e *Error) Error() string { return fmt.Sprintf("files: %s: %s", e.Path, e.Problem) }
func (e *Error) Unwrap() error { return e.Cause }

// A Problem is a reason to refuse a file.
type Problem string

// The problems.
const (
	Folder        Problem = "a folder"
	NotFolder     Problem = "not a folder"
	NotText       Problem = "not text"
	TooBig        Problem = "too big"
	LongLine      Problem = "a line is too long"
	Foreign       Problem = "a file of another kind"
	OtherGame     Problem = "an agent of another game"
	Edited        Problem = "edited"
	Input         Problem = "one of the inputs"
	Unreadable    Problem = "damaged or newer"
	Unusable      Problem = "cannot be written"
	InTheWay      Problem = "in the way"
	NewerLedger   Problem = "a newer ledger"
	DamagedLedger Problem = "a damaged ledger"
)

// Refuse returns the [*Error] for a problem that needs only the path.
func Refuse(path string, problem Problem) error { return &Error{Path: path, Problem: problem} }

// Read returns the bytes of a file, and refuses one that has more than limit.
func Read(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, Refuse(path, Folder)
	}
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(data)) > limit {
		return nil, &Error{Path: path, Problem: TooBig, Limit: limit}
	}
	return data, err
}
