package classroom

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/teach/assign"
)

const manifestFile = "samuel/site.json"

// hashed matches the files whose names change with their contents.
var hashed = regexp.MustCompile(`^(samuel/kernel-[0-9a-f]+\.wasm\.gz|build/[^/]+\.[0-9a-f]{7,}\.js)$`)

// kinds does not ask the system, whose list may be wrong about scripts.
var kinds = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".txt": "text/plain; charset=utf-8", ".json": "application/json", ".ipynb": "application/json",
	".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif",
	".woff": "font/woff", ".woff2": "font/woff2", ".gz": "application/gzip",
}

// An asset is one file of the site. Every visitor is sent the same bytes.
type asset struct {
	data []byte
	tag  string
	// packed is the data compressed, or nil where that gains little.
	packed func() []byte
}

func newAsset(name string, data []byte) *asset {
	return &asset{data: data, tag: fmt.Sprintf("%.12x", sha256.Sum256(data)), packed: sync.OnceValue(func() []byte {
		if len(data) < 1000 || path.Ext(name) == ".gz" {
			return nil
		}
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(data) // a buffer cannot fail
		if _ = w.Close(); packed.Len() > len(data)*9/10 {
			return nil
		}
		return bytes.Clone(packed.Bytes())
	})}
}

func (a *asset) send(w http.ResponseWriter, r *http.Request, name string) {
	h, data, tag := w.Header(), a.data, a.tag
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && a.packed() != nil {
		data, tag = a.packed(), tag+"-gzip"
		h.Set("Content-Encoding", "gzip")
	}
	h.Set("Content-Type", cmp.Or(kinds[strings.ToLower(path.Ext(name))], "application/octet-stream"))
	h.Set("Vary", "Accept-Encoding")
	h.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

// An assetCache holds the site for one version of the lessons.
type assetCache struct {
	mu      sync.Mutex
	version int
	assets  map[string]*asset
}

func (a *assetCache) current(lessons *assign.Lessons, kit lite.Files) (map[string]*asset, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	version := lessons.Version()
	if a.assets != nil && a.version == version {
		return a.assets, nil
	}
	files, err := lessons.Site(kit)
	if err != nil {
		return nil, err
	}
	assets := map[string]*asset{}
	for name, data := range files {
		if name == manifestFile {
			if data, err = forAClass(data); err != nil {
				return nil, err
			}
		}
		if assets[name] = a.assets[name]; assets[name] == nil || !bytes.Equal(assets[name].data, data) {
			assets[name] = newAsset(name, data)
		}
	}
	a.version, a.assets = version, assets
	return assets, nil
}

// forAClass tells the site's scripts that there is a server to keep the work.
func forAClass(manifest []byte) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(manifest, &fields); err != nil {
		return nil, err
	}
	fields["class"] = json.RawMessage("true")
	return json.Marshal(fields)
}
