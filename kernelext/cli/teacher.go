//go:build !students

package cli

// studentsBuild tells whether this program was built without the masters, with "-tags students".
const studentsBuild = false
