// Package seal ends an HTML page with a checksum, so that a command does not replace a page that someone has edited.
package seal

import (
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
)

const (
	opening = "<!-- samuel checksum "
	maxPage = 100 << 20
)

// Page returns an HTML page with a last line by which [Check] can tell that it was edited.
func Page(page []byte) []byte { return append(page, lineFor(textfile.Decode(page))...) }

func lineFor(page string) string {
	return fmt.Sprintf("%s%08x -->\n", opening, crc32.ChecksumIEEE([]byte(page)))
}

// Check refuses a page that has changed since it was sealed by [Page]. One with no seal passes.
func Check(path string) error {
	page, err := textfile.Read(path, maxPage)
	if i := strings.LastIndex(page, opening); i >= 0 && page[i:] != lineFor(page[:i]) {
		return files.Refuse(path, files.Edited)
	}
	return err
}
