// Package lite writes the course as a static site that runs in the browser, on JupyterLite.
//
// Every address in the site is relative, and nothing in it asks another host:
//
//	index.html           the front page
//	lab/, build/         JupyterLite, as [Application] cuts it from its release
//	files/, api/         the students' files, their index, and the menus' translations
//	extensions/samuel/   the folder "extension": the kernel's plugin, the menus and saving
//	samuel/              the kernel's module and scripts, and site.json, which lists the site
//	licences/            the terms of the work that is in it
//
// The folder "root" is copied over all that.
package lite

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/course/site"
	"github.com/samuel/samuel/kernelext/internal/files/ledger"
	"github.com/samuel/samuel/kernelext/internal/kernel/browser"
	"github.com/samuel/samuel/kernelext/internal/ui/menus"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

//go:embed extension front all:root
var own embed.FS

// Module is where a kit has the kernel, compiled and compressed. In a site, its name also has its hash.
const Module = "samuel/kernel.wasm.gz"

// A Site is the lessons of an export, ready to be written.
type Site struct {
	shipped fs.FS
	masters []*lesson.Master
	// folder is what a student finds in JupyterLite.
	folder Files
	// editions are the lessons, in reading order.
	editions []edition
}

// An edition is one lesson in one language.
type edition struct {
	site.Outline
	name string
	lang message.Lang
	// course is set for one of the product's own lessons, even if the teacher has changed it.
	course bool
}

func (e edition) path() string { return string(e.lang) + "/" + e.name + ".ipynb" }

// New gathers the students' editions of the masters, the files that they use, and
// the examples of shipped, which holds the repository's files.
func New(masters []*lesson.Master, shipped fs.FS) (*Site, error) {
	s := &Site{shipped: shipped, masters: masters, folder: Files{}}
	if err := s.folder.Add(shipped, "scripts", "scripts"); err != nil {
		return nil, err
	}
	lessons, err := lesson.StudentFiles(masters)
	if err != nil {
		return nil, err
	}
	for name, data := range lessons {
		s.folder[name] = forBrowser(name, data)
	}
	for _, m := range masters {
		for _, lang := range m.Langs {
			e := edition{name: m.Name, lang: lang}
			_, absent := fs.Stat(shipped, "notebooks/"+e.path())
			e.course = absent == nil
			if e.Outline, err = outline(e.path(), lessons[e.path()]); err != nil {
				return nil, err
			}
			e.Title = cmp.Or(e.Title, m.Name)
			s.editions = append(s.editions, e)
		}
	}
	return s, checkPublishable(s.folder)
}

func outline(name string, notebook []byte) (site.Outline, error) {
	nb, err := lesson.ParseNotebook(name, notebook)
	if err != nil {
		return site.Outline{}, err
	}
	return site.Outlined(nb)
}

// Pages lists the lessons' addresses inside the site.
func (s *Site) Pages() (pages []string) {
	for _, e := range s.editions {
		pages = append(pages, e.address())
	}
	return pages
}

// Warnings name the links that lead to nothing in the site, and the pictures that are on other hosts.
func (s *Site) Warnings() (warnings []error) {
	for _, e := range s.editions {
		var lost, outside []string
		for _, written := range slices.Concat(e.Links, e.Pictures) {
			switch address, err := url.Parse(written); {
			case err != nil:
			case address.Host != "" && slices.Contains(e.Pictures, written):
				outside = append(outside, written)
			case address.Host == "" && address.Scheme == "" && address.Path != "" && !s.hands(e, path.Join(string(e.lang), address.Path)):
				lost = append(lost, address.Path)
			}
		}
		if slices.Sort(lost); lost != nil {
			warnings = append(warnings, message.Failure("lite.lost", e.path(), strings.Join(slices.Compact(lost), ", ")))
		}
		if outside != nil {
			warnings = append(warnings, message.Failure("lite.outside", e.path(), strings.Join(outside, ", ")))
		}
	}
	return warnings
}

// hands reports whether students have a file or a folder. The edition's other language was left out on purpose, if at all.
func (s *Site) hands(e edition, name string) bool {
	inside := func(file string) bool { return strings.HasPrefix(file+"/", name+"/") }
	return path.Base(name) == path.Base(e.path()) || slices.ContainsFunc(s.folder.names(), inside)
}

// Check refuses a folder that holds one of the masters, or whose front page
// is someone else's. It comes before getting a kit, which may take minutes.
func (s *Site) Check(dir string) error {
	for _, m := range s.masters {
		if m.Beside != nil && within(dir, m.File) {
			return message.Refusal("lite.master-inside", m.File, dir)
		}
	}
	files := Files{}
	return cmp.Or(s.addFrontPage(files), batch(dir, files).Check())
}

// within reports whether a file lies anywhere below dir, under any of dir's names.
func within(dir, file string) bool {
	folder, err := os.Stat(dir)
	for file, _ = filepath.Abs(file); err == nil && file != filepath.Dir(file); file = filepath.Dir(file) {
		if above, err := os.Stat(filepath.Dir(file)); err == nil && os.SameFile(folder, above) {
			return true
		}
	}
	return false
}

// Write writes the site in dir, in place of any earlier export. The kit has the
// files of [Application], and the [Module] with its wasm_exec.js.
// If someone else's file is in the way, dir is left as it was.
func (s *Site) Write(dir string, kit Files) error {
	files, err := s.Files(kit)
	if err != nil {
		return err
	}
	return batch(dir, files).Write()
}

// Files returns what [Site.Write] writes. It shares the kit's bytes.
func (s *Site) Files(kit Files) (Files, error) {
	files := Files{}
	maps.Copy(files, kit)
	module := strings.Replace(Module, ".", "-"+hash(kit[Module])+".", 1)
	files[module] = files[Module]
	delete(files, Module)
	for name, data := range s.folder {
		files["files/"+name] = data
	}
	err := cmp.Or(
		addContentsIndex(files, s.folder),
		s.addFrontPage(files),
		files.Add(browser.Scripts(), ".", "samuel"),
		files.Add(menus.Files, ".", "samuel/menus"),
		files.Add(own, "extension", "extensions/samuel/static"),
		files.Add(own, "root", "."),
	)
	if err == nil {
		err = s.addManifest(files, module)
	}
	return files, err
}

func batch(dir string, files Files) ledger.Batch {
	return ledger.Batch{Dir: dir, Ledger: site.Ledger, Files: files}
}

// A manifest tells the site's scripts what the site holds.
type manifest struct {
	Format      int    `json:"format"`
	Kernel      string `json:"kernel"`
	KernelBytes int    `json:"kernelBytes"`
	// Version changes when any file does.
	Version string               `json:"version"`
	Files   map[string]handedOut `json:"files"`
	// Assets are what working with no network needs.
	Assets []string `json:"assets"`
}

// handedOut describes one of the students' files.
type handedOut struct {
	Hash   string       `json:"hash"`
	Lesson string       `json:"lesson,omitempty"`
	Lang   message.Lang `json:"lang,omitempty"`
	Title  string       `json:"title,omitempty"`
}

func (s *Site) addManifest(files Files, module string) error {
	m := manifest{Format: 1, Kernel: module, KernelBytes: len(files[module]), Version: files.Hash(), Files: map[string]handedOut{}}
	for name, data := range s.folder {
		m.Files[name] = handedOut{Hash: hash(data)}
	}
	for _, e := range s.editions {
		m.Files[e.path()] = handedOut{hash(s.folder[e.path()]), e.name, e.lang, e.Title}
	}
	m.Assets = slices.DeleteFunc(files.names(), func(name string) bool {
		return strings.HasPrefix(name, "licences/") || strings.HasPrefix(path.Base(name), ".")
	})
	return files.addJSON("samuel/site.json", m)
}

func hash(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }

func (f Files) addJSON(name string, value any) (err error) {
	f[name], err = json.Marshal(value)
	return err
}
