//go:build students

package main

import "embed"

// Anyone who can run a program can read it, so the students' build holds no master.
var teachers embed.FS
