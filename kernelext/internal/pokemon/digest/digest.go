// Package digest makes the short fingerprints by which a journal or a training run
// knows its teams, scripts and nets again. They are stored, so they must never change.
package digest

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
)

// Of returns the first eight bytes of data's SHA-256, in hexadecimal.
func Of(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

// File is [Of] for a file's contents.
func File(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%.8x", hash.Sum(nil)), cmp.Or(err, file.Close())
}
