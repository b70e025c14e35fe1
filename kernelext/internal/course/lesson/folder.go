package lesson

import "path"

// StudentFiles returns what [Write] would put in a folder for students, by paths with slashes.
func StudentFiles(masters []*Master) (map[string][]byte, error) {
	if err := Distinct(masters); err != nil {
		return nil, err
	}
	b := build{audience: Students}
	b.files.Files, b.files.Users = map[string][]byte{}, map[string][]string{}
	for _, m := range masters {
		for _, lang := range m.Langs {
			if err := b.addCompanions(m, lang); err != nil {
				return nil, err
			}
			nb, err := m.Edition(lang, Students)
			if err == nil {
				b.files.Files[path.Join(string(lang), m.Name+".ipynb")], err = builder.encode(nb)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return b.files.Files, nil
}
