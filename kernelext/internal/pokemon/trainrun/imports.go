package trainrun

import (
	"os"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/kernelext/internal/pokemon/digest"
	"github.com/samuel/samuel/kernelext/internal/pokemon/netfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// ReadImports returns the examples of some files, and a digest of each file.
// A file counts once, however many times and by whatever names it is given.
func ReadImports(paths []string) (_ []feature.Example, digests []string, _ error) {
	var files [][]feature.Example
	count := 0
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return nil, nil, message.Refusal("learn.examples-folder", path)
		}
		sum, err := digest.File(path)
		if err != nil {
			return nil, nil, err
		} else if slices.Contains(digests, sum) {
			continue
		}
		examples, err := netfile.ReadExamples(path)
		if err != nil {
			return nil, nil, err
		}
		if count += len(examples); count > netfile.MaxExamples {
			return nil, nil, message.Refusal("learn.too-many", netfile.MaxExamples)
		}
		digests, files = append(digests, sum), append(files, examples)
	}
	return slices.Concat(files...), digests, nil
}
