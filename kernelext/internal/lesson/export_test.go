package lesson

import "github.com/samuel/samuel/kernelext/internal/message"

// Build is [Write] for the masters that [Load] finds.
func Build(sources []string, dir string, audience Audience, fallback message.Lang) ([]string, error) {
	masters, err := Load(sources, nil, fallback)
	if err != nil {
		return nil, err
	}
	return Write(masters, dir, audience)
}
