package replayfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Find takes a file by any name, and from a folder and those inside it the files that are named like replays.
func Find(paths []string) (files []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil {
			return nil, err
		} else if !info.IsDir() {
			files = append(files, path)
			continue
		}
		root := path + string(filepath.Separator) // which follows a link to a folder
		err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			switch hidden := name != root && strings.HasPrefix(filepath.Base(name), "."); {
			case err != nil:
				return err
			case hidden && entry.IsDir():
				return fs.SkipDir
			case !hidden && !entry.IsDir() && slices.Contains([]string{".log", ".json", ".html", ".htm", ".txt"}, strings.ToLower(filepath.Ext(name))):
				files = append(files, name)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	if len(files) == 0 {
		return nil, message.Refusal("replay.no-files", paths)
	}
	return files, nil
}
