package lite

import (
	"bytes"
	"cmp"
	"html/template"
	"io/fs"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/site"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const welcome = "00-welcome"

// A track is the lessons that the course adds for one age. A test holds these to docs/glossary.md.
type track struct {
	title    message.Key
	from, to int
	lessons  []int
}

var tracks = []track{
	{"lite.front.track.first", 12, 14, []int{1, 2, 3}},
	{"lite.front.track.second", 14, 16, []int{4, 5, 6, 8, 9, 16}},
	{"lite.front.track.third", 16, 18, []int{7, 10, 11, 12, 13, 14, 15, 17, 18}},
}

// A half is the front page in one language.
type half struct {
	message.Lang
	Heading, About string
	// Start is the lesson for a first visit, if the site has it.
	Start   string
	Shelves []shelf
}

// A shelf is some lessons under a heading.
type shelf struct {
	Heading, Note string
	Cards         []card
}

type card struct{ Number, Title, Summary, Address string }

func (e edition) address() string {
	return "lab/index.html?path=" + strings.ReplaceAll(strings.ReplaceAll(url.QueryEscape(e.path()), "%2F", "/"), "+", "%20")
}

// number is a lesson's place in the course, or 0.
func (e edition) number() int {
	digits, _, _ := strings.Cut(e.name, "-")
	if n, err := strconv.Atoi(digits); err == nil && e.course {
		return n
	}
	return 0
}

func (s *Site) addFrontPage(files Files) error {
	var halves []half
	for _, lang := range []message.Lang{message.English, message.Spanish} {
		h, err := s.half(lang)
		if err != nil {
			return err
		}
		if h.Shelves != nil {
			halves = append(halves, h)
		}
	}
	if halves == nil { // a class may have every lesson closed
		for _, lang := range []message.Lang{message.English, message.Spanish} {
			halves = append(halves, half{Lang: lang, Heading: lang.Text("site.lessons"), About: lang.Text("lite.front.none")})
		}
	}
	page, err := template.ParseFS(own, "front/index.html")
	if err != nil {
		return err
	}
	var drawn bytes.Buffer
	err = page.Execute(&drawn, halves)
	files["index.html"], files["samuel/icon.svg"] = drawn.Bytes(), site.Icon()
	return cmp.Or(err, files.Add(own, "front/front.css", "samuel/front.css"), files.Add(own, "front/front.js", "samuel/front.js"))
}

func (s *Site) half(lang message.Lang) (half, error) {
	// The welcome lesson has a line about each of the others.
	name := "notebooks/" + string(lang) + "/" + welcome + ".ipynb"
	notebook, err := fs.ReadFile(s.shipped, name)
	if err != nil {
		return half{}, err
	}
	guide, err := outline(name, notebook)
	h := half{Lang: lang, Heading: lang.Text("site.lessons"), About: lang.Text("site.lessons.about")}
	// The teacher's own lessons come first, then the tracks, then the course's other pages.
	shelves := make([]shelf, len(tracks)+2)
	shelves[len(tracks)+1].Heading = lang.Text("lite.front.reference")
	for i, t := range tracks {
		shelves[i+1] = shelf{Heading: lang.Text(t.title), Note: lang.Text("lite.front.ages", t.from, t.to)}
	}
	for _, e := range s.editions {
		if e.lang != lang {
			continue
		}
		c, place := card{Title: e.Title, Summary: e.Summary, Address: e.address()}, 0
		if e.course {
			h.Heading, h.About, shelves[0].Heading = lang.Text("site.course"), lang.Text("site.course.about"), lang.Text("lite.front.own")
			c.Summary, place = cmp.Or(guide.Blurbs[e.name], e.Summary), len(tracks)+1
			if e.name == welcome {
				h.Start = c.Address
			}
		}
		if i := slices.IndexFunc(tracks, func(t track) bool { return slices.Contains(t.lessons, e.number()) }); i >= 0 {
			c.Number, place = strconv.Itoa(e.number()), i+1
			c.Title = strings.TrimPrefix(c.Title, c.Number+". ")
		}
		shelves[place].Cards = append(shelves[place].Cards, c)
	}
	for _, shelf := range shelves {
		if shelf.Cards != nil {
			h.Shelves = append(h.Shelves, shelf)
		}
	}
	return h, err
}
