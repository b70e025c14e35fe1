package site

import (
	"bytes"
	"embed"
	"html/template"
	"path"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

//go:embed pages
var pages embed.FS

const indexPage = "index.html"

// A site is the files of an export, as they are drawn.
type site struct {
	Options
	editions  []*edition
	langs     []message.Lang
	templates *template.Template

	files map[string][]byte
	// missing lists, for each master, the addresses in it that lead nowhere.
	missing map[*lesson.Master][]string
}

// A page is what the frame around every page shows.
type page struct {
	message.Lang
	Title string
	// Solved marks the teacher's edition.
	Solved bool
	// Others are the same page in the other languages.
	Others []entry
	// Body is for the template that fills the frame.
	Body any

	path string
}

// Href is the address, from this page, of a file of the site.
func (p page) Href(file string) string { return href(p.path, file) }

// Index is the page that lists the lessons in this page's language.
func (p page) Index() string { return indexOf(p.Lang) }

func indexOf(lang message.Lang) string { return string(lang) + "/" + indexPage }

// An entry is a page, as another page offers it.
type entry struct {
	message.Lang
	Path, Title, Summary string
}

func draw(editions []*edition, o Options) (*site, error) {
	s := &site{Options: o, editions: editions, files: map[string][]byte{}, missing: map[*lesson.Master][]string{}}
	var err error
	if s.templates, err = template.ParseFS(pages, "pages/*.html"); err != nil {
		return nil, err
	}
	for _, e := range editions {
		s.langs = append(s.langs, e.lang)
	}
	slices.Sort(s.langs)
	s.langs = slices.Compact(s.langs)
	var indexes []index
	for _, lang := range s.langs {
		lessons, err := s.drawLessons(lang)
		if err != nil {
			return nil, err
		}
		i := index{lang, s.isCourse(), lessons}
		p := page{Lang: lang, Title: i.Heading(), Others: s.others(lang, indexOf), Body: i, path: indexOf(lang)}
		if err := s.add("index", p); err != nil {
			return nil, err
		}
		indexes = append(indexes, i)
	}
	if err := s.add("front", page{Lang: s.langs[0], Title: indexes[0].Heading(), Body: indexes, path: indexPage}); err != nil {
		return nil, err
	}
	return s, s.addAssets()
}

// An index lists the lessons in one language.
type index struct {
	message.Lang
	// Course is set if every lesson is the product's own.
	Course  bool
	Lessons []entry
}

// Heading names the site.
func (i index) Heading() string {
	if i.Course {
		return i.Text("site.course")
	}
	return i.Text("site.lessons")
}

// Path is the index's own page.
func (i index) Path() string { return indexOf(i.Lang) }

func (s *site) isCourse() bool {
	return !slices.ContainsFunc(s.Masters, func(m *lesson.Master) bool { return m.Beside != nil })
}

// lesson finds a lesson by its name or its master's, in the language if it has that one.
func (s *site) lesson(name string, lang message.Lang) (found *edition) {
	for _, e := range s.editions {
		file := path.Base(strings.ReplaceAll(e.master.File, `\`, "/"))
		if (e.master.Name == name || strings.TrimSuffix(file, path.Ext(file)) == name) && (found == nil || e.lang == lang) {
			found = e
		}
	}
	return found
}

// others lists where the language switch leads.
func (s *site) others(lang message.Lang, pathIn func(message.Lang) string) []entry {
	var entries []entry
	for _, other := range s.langs {
		if other != lang {
			entries = append(entries, entry{Lang: other, Path: pathIn(other)})
		}
	}
	return entries
}

func (s *site) add(name string, p page) error {
	p.Solved = s.Audience == lesson.Teacher
	var out bytes.Buffer
	err := s.templates.ExecuteTemplate(&out, name+".html", p)
	s.files[p.path] = out.Bytes()
	return err
}

// drawFile shows a script, or a text that goes with one.
func (l linker) drawFile(file, text string) error {
	p := page{Lang: l.edition.lang, Title: path.Base(file), Others: l.others(l.edition.lang, indexOf), path: l.page}
	root := element("div")
	if extension := path.Ext(file); extension == ".md" {
		var err error
		if root, err = markdown(text); err == nil {
			err = l.rewrite(root)
		}
		if err != nil {
			return err
		}
		p.Title = takeTitle(root, p.Title)
	} else {
		root.AppendChild(listing(strings.TrimRight(text, "\n"), extension != ".txt")) // a sketch is near enough to Go
	}
	p.Body = struct {
		File, Name string
		HTML       template.HTML
	}{file, path.Base(file), inner(root)}
	return l.add("file", p)
}

func (s *site) addAssets() error {
	s.files["assets/views.css"], s.files["assets/views.js"] = []byte(view.Style()), []byte(view.Script())
	for _, name := range []string{"site.css", "print.css", "icon.svg"} {
		data, err := pages.ReadFile("pages/" + name)
		if err != nil {
			return err
		}
		s.files["assets/"+name] = data
	}
	return nil
}
