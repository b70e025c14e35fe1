package browsertest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"
)

// Picture returns the whole page as it is painted, and leaves it in the folder $SAMUEL_SCREENSHOTS, if that is set.
func (p *Page) Picture(name string) image.Image {
	p.t.Helper()
	const lossless = 100
	file := run(p, "taking a picture", chromedp.FullScreenshot(lossless))
	picture, err := png.Decode(bytes.NewReader(file))
	if folder := os.Getenv("SAMUEL_SCREENSHOTS"); folder != "" && err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), file, 0o644)
	}
	if err != nil {
		p.t.Fatal(err)
	}
	return picture
}
