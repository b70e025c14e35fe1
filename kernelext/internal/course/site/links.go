package site

import (
	"cmp"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// href is the address of one file of the site, as written on another.
func href(from, to string) string {
	up := strings.Split(from, "/")
	down := strings.Split(to, "/")
	for len(up) > 1 && len(down) > 1 && up[0] == down[0] {
		up, down = up[1:], down[1:]
	}
	return (&url.URL{Path: strings.Repeat("../", len(up)-1) + strings.Join(down, "/")}).String()
}

// A linker turns the addresses in an author's text into the site's, and
// publishes the files that they name, and no others.
type linker struct {
	*site
	edition *edition
	// page is the site's page that holds the text.
	page string
	// folder is where the text lies in a student's folder, such as "en" or "scripts/arduino".
	folder string
	// attachment finds a picture that was pasted into the text, if any can have been.
	attachment func(name string) (string, bool)
}

func (l linker) rewrite(root *html.Node) error {
	for _, a := range find(root, "a") {
		if err := l.link(a); err != nil {
			return err
		}
	}
	for _, img := range find(root, "img") {
		l.picture(img)
	}
	return nil
}

func (l linker) link(a *html.Node) error {
	written := get(a, "href")
	address, err := url.Parse(written)
	switch {
	case err == nil && (outside(address) || address.Scheme == "mailto"):
		return nil
	case written == "", strings.HasPrefix(written, "#"):
		return nil
	case err != nil, address.Scheme != "":
		l.lost(written)
		unwrap(a)
		return nil
	}
	target := path.Join(l.folder, address.Path)
	if lang, name, ok := notebookAt(target); ok && name == l.edition.master.Name && lang != l.edition.lang && aloneInParagraph(a) {
		drop(paragraphOf(a)) // the page has a language switch of its own
		return nil
	}
	to, err := l.pageFor(target)
	if to == "" {
		l.lost(written)
		unwrap(a)
		return err
	}
	set(a, "href", href(l.page, to)+(&url.URL{Fragment: address.Fragment}).String())
	return err
}

func outside(address *url.URL) bool {
	return address.Host != "" && slices.Contains([]string{"http", "https", ""}, address.Scheme)
}

func paragraphOf(n *html.Node) *html.Node {
	for above := range n.Ancestors() {
		if above.Data == "p" && above.Parent != nil {
			return above
		}
	}
	return nil
}

func aloneInParagraph(n *html.Node) bool {
	p := paragraphOf(n)
	return p != nil && wordsOf(p) == wordsOf(n)
}

// picture makes a link of a picture on another machine, so that opening a page tells nobody.
func (l linker) picture(img *html.Node) {
	written, words := get(img, "src"), get(img, "alt")
	set(img, "alt", words)
	address, err := url.Parse(written)
	switch {
	case strings.HasPrefix(written, "data:image/"):
		return
	case err != nil:
	case outside(address):
		a := element("a", "href", written)
		a.AppendChild(textNode(cmp.Or(words, written)))
		replace(img, a)
		return
	case address.Scheme == "attachment" && l.attachment != nil:
		name, _ := url.PathUnescape(address.Opaque) // a name that cannot be read is not found
		if data, ok := l.attachment(name); ok {
			set(img, "src", data)
			return
		}
	case address.Scheme == "":
		if file, ok := l.publish(path.Join(l.folder, address.Path)); ok {
			set(img, "src", href(l.page, file))
			return
		}
	}
	l.lost(written)
	replace(img, textNode(words))
}

func (l linker) lost(address string) {
	if plain, err := url.PathUnescape(address); err == nil {
		address = plain
	}
	if m := l.edition.master; !slices.Contains(l.missing[m], address) {
		l.missing[m] = append(l.missing[m], address)
	}
}

// notebookAt reads a path that may be an edition or a master, such as "en/nim.ipynb".
func notebookAt(target string) (lang message.Lang, name string, ok bool) {
	folder, file, _ := strings.Cut(target, "/")
	extension := path.Ext(file)
	ok = folder != examplesFolder && slices.Contains([]string{".ipynb", ".md", ".markdown"}, strings.ToLower(extension))
	return message.Lang(folder), strings.TrimSuffix(file, extension), ok
}

// pageFor returns what a link to a file in a student's folder leads to, or "".
func (l linker) pageFor(target string) (string, error) {
	if lang, name, ok := notebookAt(target); ok {
		if e := l.lesson(name, lang); e != nil {
			return e.path(".html"), nil
		}
		return "", nil
	}
	file, ok := l.publish(target)
	if !ok || !slices.Contains([]string{".go", ".ino", ".md", ".txt"}, path.Ext(file)) {
		return file, nil
	}
	l.page, l.folder, l.attachment = string(l.edition.lang)+"/"+file+".html", path.Dir(target), nil
	if _, drawn := l.files[l.page]; drawn {
		return l.page, nil
	}
	l.files[l.page] = nil // two files may link to each other
	return l.page, l.drawFile(file, textfile.Decode(l.files[file]))
}

const examplesFolder = "scripts"

// publish adds to the site an example, or a file beside the master, and returns its
// path there. It never adds a notebook or a master, which may hold solutions.
func (l linker) publish(target string) (file string, ok bool) {
	folder, name, _ := strings.Cut(target, "/")
	var from fs.FS
	switch _, _, notebook := notebookAt(target); {
	case folder == examplesFolder:
		from, file = l.Examples, target
	case folder == string(l.edition.lang) && !notebook:
		from, file = l.edition.master.Beside, path.Join("files", l.edition.master.Name, name)
	}
	if from == nil {
		return "", false
	}
	if info, err := fs.Stat(from, name); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	data, err := fs.ReadFile(from, name)
	if err != nil {
		return "", false
	}
	l.files[file] = data
	return file, true
}
