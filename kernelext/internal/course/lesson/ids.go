package lesson

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strconv"
)

const maxIDLength = 64

var idPattern = regexp.MustCompile(`^[a-zA-Z0-9_-]+$`)

// validID is the cell's id if nbformat allows it. Otherwise it is drawn from the
// cell's text, so that adding a cell elsewhere does not change it.
func (c Cell) validID() string {
	if len(c.ID) <= maxIDLength && idPattern.MatchString(c.ID) {
		return c.ID
	}
	sum := sha256.Sum256([]byte(c.Source))
	return hex.EncodeToString(sum[:4])
}

// names holds the ids already given out, and how often each has been asked for.
type names map[string]int

// claim returns id, numbered if it is taken.
func (taken names) claim(id string) string {
	free := id
	for taken[free] > 0 {
		taken[id]++
		suffix := "-" + strconv.Itoa(taken[id])
		free = id[:min(len(id), maxIDLength-len(suffix))] + suffix
	}
	taken[free] = 1
	return free
}
