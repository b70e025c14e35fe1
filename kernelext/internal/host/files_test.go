package host

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func TestADiskNamesAPathAsItWasWritten(t *testing.T) {
	dir := t.TempDir()
	disk := Disk(dir)
	if err := os.Mkdir(filepath.Join(dir, "box"), 0o700); err != nil || disk.Write("long", make([]byte, 2048)) != nil {
		t.Fatal("the folder cannot be set up")
	}
	_, missing := disk.Read("nothing", 1)
	_, isFolder := disk.Read("box", 1)
	_, tooBig := disk.Read("long", 1024)
	for path, err := range map[string]error{"nothing": missing, "box": isFolder, "long": tooBig, "away": disk.Write("away/a.agent", nil)} {
		if !message.Refused(err) || !strings.Contains(message.English.Explain(err), path) || strings.Contains(message.English.Explain(err), dir) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestConfinedFilesAreFewAndInside(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "root", "en")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	c := Confined(filepath.Dir(dir), dir)
	for _, path := range []string{"../../a", filepath.Join(outer, "a"), "x/../../.."} {
		_, read := c.Read(path, 1)
		_, list := c.List(path)
		for _, err := range []error{read, list, c.Write(path, nil)} {
			if message.KeyOf(err) != "lab.confined" {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
	for i := range maxConfined + 1 {
		if err := c.Write(fmt.Sprint("../", i), nil); (err != nil) != (i == maxConfined) {
			t.Errorf("file %d: %v", i+1, err)
		}
	}
}

func TestTheDocumentedVariablesBecomeSettings(t *testing.T) {
	for _, c := range []struct {
		lang, seed, referee, unattended string
		showdown                        bool
		want                            Settings
	}{
		{"es", "0", "model", "1", true, Settings{Lang: message.Spanish, Seeded: true, Unattended: true}},
		{"en", "7", "showdown", "", false, Settings{Lang: message.English, Seed: 7, Seeded: true, Showdown: true}},
		{"en", "", "", "", true, Settings{Lang: message.English, Showdown: true}},
		{"en", "", "", "", false, Settings{Lang: message.English}},
	} {
		t.Setenv("SAMUEL_LANG", c.lang)
		t.Setenv("SAMUEL_SEED", c.seed)
		t.Setenv("SAMUEL_REFEREE", c.referee)
		t.Setenv("SAMUEL_UNATTENDED", c.unattended)
		if got := Environment(c.showdown); got != c.want {
			t.Errorf("%+v gave %+v", c, got)
		}
	}
}
