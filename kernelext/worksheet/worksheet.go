// Package worksheet fills in Moodle's grading worksheet.
package worksheet

import "errors"

// Sheet is a teacher's worksheet.
type Sheet struct{}

// Grade is one student's result.
type Grade struct {
	Student, ID string
	Fraction    float64
	Blank       bool
	Comment     string
}

// Open reads a worksheet.
func Open(path string) (*Sheet, error) { return nil, errors.ErrUnsupported }

// Fill writes the grades in.
func (s *Sheet) Fill(grades []Grade) (data []byte, unmatched []Grade) { return nil, grades }
