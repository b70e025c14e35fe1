package lesson

import "github.com/samuel/samuel/kernelext/internal/ui/message"

// Build is [Write] for the masters that [Load] finds.
func Build(sources []string, dir string, audience Audience, fallback message.Lang) ([]string, error) {
	masters, err := Load(sources, nil, fallback)
	if err != nil {
		return nil, err
	}
	built, err := Write(masters, dir, audience)
	return built.Notebooks, err
}

// AsBuilt is the file that [Write] makes of an edition.
func AsBuilt(nb *Notebook) ([]byte, error) { return builder.encode(nb) }
