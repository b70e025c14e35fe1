package agents

import (
	"encoding/json"
	"fmt"
	"hash/crc64"
	"slices"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/kernelext/internal/files"
)

const (
	recordFormat  = "samuel-training"
	recordVersion = 1
	maxRecord     = 1 << 20
	// MaxAside is how many earlier copies of one agent are kept.
	MaxAside = 10
)

// An ID tells one of a notebook's agents from the others. Kind says how its data is laid out.
type ID struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// key stands for an ID in a file's name.
func (id ID) key() string { return fmt.Sprintf("%016x", checksum([]byte(id.Kind+" "+id.Name))) }

func checksum(data []byte) uint64 { return crc64.Checksum(data, crc64.MakeTable(crc64.ECMA)) }

// A Copy is an agent at one point of its training. The zero Copy is a newborn.
type Copy struct {
	// Sum is the checksum of the data, and names its file.
	Sum uint64 `json:"sum,string"`
	// Count is how much it has learned from, in games, steps or battles.
	Count int `json:"count"`
	// Number is what a student calls it by, once it is set aside.
	Number int `json:"number,omitempty"`
}

// A Record lists the copies of one agent. Its version covers their data too.
type Record struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Notebook string `json:"notebook"`
	ID
	// Now is the copy in use, and Writer the kernel that chose it.
	Now    Copy   `json:"now"`
	Writer string `json:"writer"`
	// Aside ends with the copy that comes back unless a number is given.
	Aside []Copy `json:"aside"`
}

func decodeRecord(path string, data []byte) (r Record, _ error) {
	err := json.Unmarshal([]byte(files.Tidy(string(data))), &r)
	switch {
	case r.Format == recordFormat && r.Version > recordVersion:
		return Record{}, &agentfile.Error{File: path, Problem: agentfile.Newer}
	case err != nil || r.Format != recordFormat || r.Version != recordVersion:
		return Record{}, damaged(path)
	}
	return r, nil
}

func damaged(path string) error { return &agentfile.Error{File: path, Problem: agentfile.Damaged} }

func (r *Record) copies() []Copy {
	return slices.DeleteFunc(append(slices.Clone(r.Aside), r.Now), func(c Copy) bool { return c.Sum == 0 })
}

func find(copies []Copy, sum uint64) int {
	return slices.IndexFunc(copies, func(c Copy) bool { return c.Sum == sum })
}

// setAside puts c at the end of Aside, and returns it with its number. A copy that has learned
// nothing is not worth a place. Room is made by dropping the oldest, but never the best trained.
func (r *Record) setAside(c Copy) Copy {
	if c.Count == 0 {
		return Copy{}
	}
	if i := find(r.Aside, c.Sum); i >= 0 {
		c = r.Aside[i]
		r.Aside = slices.Delete(r.Aside, i, i+1)
	} else {
		c.Number = 1
		for _, other := range r.Aside {
			c.Number = max(c.Number, other.Number+1)
		}
	}
	if r.Aside = append(r.Aside, c); len(r.Aside) > MaxAside {
		oldest := 0
		if slices.MaxFunc(r.Aside, func(a, b Copy) int { return a.Count - b.Count }) == r.Aside[0] {
			oldest = 1
		}
		r.Aside = slices.Delete(r.Aside, oldest, oldest+1)
	}
	return c
}
