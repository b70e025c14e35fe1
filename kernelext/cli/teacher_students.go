//go:build students

package cli

const studentsBuild = true
