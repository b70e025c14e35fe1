//go:build !students

package main

import "embed"

// The teacher's build has the masters, the rest of what the browser's kernel is compiled from,
// and the place where a release puts that kernel, with JupyterLite.
//
//go:embed notebooks/source
//go:embed go.mod go.sum LICENSE kernelext/internal/kernel kernelext/internal/process kernelext/internal/script
//go:embed kernelext/internal/install/packkit/kit.zip
var teachers embed.FS
