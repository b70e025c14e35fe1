package worker

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestAFoldersLimitsApplyToTheWhole(t *testing.T) {
	for _, c := range []struct {
		files, size int
		want        message.Key
	}{
		{2, MaxSource / 2, ""}, {2, MaxSource/2 + 1, "folder.too-big"}, {2, MaxSource + 1, "common.too-big"},
		{MaxFiles, 1, ""}, {MaxFiles + 1, 1, "folder.too-many"}, {0, 0, "folder.empty"},
	} {
		dir := t.TempDir()
		for i := range c.files {
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".go")), []byte(strings.Repeat("\n", c.size)), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		source, err := Read(textfile.Local(), dir)
		if err == nil && (c.want != "" || len(source.Files) != c.files) || err != nil && message.KeyOf(err) != c.want {
			t.Errorf("%d files of %d bytes: read %d, with %v", c.files, c.size, len(source.Files), err)
		}
	}
}
