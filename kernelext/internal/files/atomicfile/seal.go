package atomicfile

import (
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
)

const (
	sealOpening = "<!-- samuel checksum "
	maxPage     = 100 << 20
)

// Sealed returns an HTML page with a last line by which [CheckSeal] can tell that it was edited.
func Sealed(page []byte) []byte { return append(page, sealOf(textfile.Decode(page))...) }

func sealOf(page string) string {
	return fmt.Sprintf("%s%08x -->\n", sealOpening, crc32.ChecksumIEEE([]byte(page)))
}

// CheckSeal refuses a page that has changed since it was [Sealed]. One with no seal passes.
func CheckSeal(path string) error {
	page, err := textfile.Read(path, maxPage)
	if i := strings.LastIndex(page, sealOpening); i >= 0 && page[i:] != sealOf(page[:i]) {
		return Edited(path)
	}
	return err
}
