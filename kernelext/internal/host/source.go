package host

// A Source is a student's Go: one file, or the files of a folder, which make one package.
type Source struct {
	// Name is the file's or the folder's.
	Name  string
	Files []File
}

// A File is part of a [Source]. Its faults call it Name.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// OneFile returns a source that has only that text.
func OneFile(name, text string) Source { return Source{name, []File{{name, text}}} }
