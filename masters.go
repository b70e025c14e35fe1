//go:build !students

package main

import "embed"

//go:embed notebooks/source
var masters embed.FS
