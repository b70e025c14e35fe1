package kernel

import (
	"encoding/json"
	"strings"
	"unicode/utf8"
)

// A piece is one output of a cell: some printed text, a view, a view's update, or the order to clear them all.
type piece struct {
	*request
	// stream names where text was printed. In a view it is empty, and text is the plain form.
	stream, text string
	html, id     string
}

func pieceIn(r *request) (piece, bool) {
	var content struct {
		Name, Text string
		Data       object
		Transient  struct {
			ID string `json:"display_id"`
		}
	}
	switch r.Type {
	case "stream":
		ok := json.Unmarshal(r.Content, &content) == nil && content.Name != ""
		return piece{request: r, stream: content.Name, text: content.Text}, ok
	case "display_data", "update_display_data", "execute_result", "clear_output":
		ok := json.Unmarshal(r.Content, &content) == nil
		text, _ := content.Data["text/plain"].(string)
		html, _ := content.Data["text/html"].(string)
		return piece{request: r, text: text, html: html, id: content.Transient.ID}, ok
	}
	return piece{}, false
}

// join adds a piece to others. Text runs on from that of the same stream.
func join(pieces []piece, p piece) []piece {
	if last := len(pieces) - 1; last >= 0 && p.stream != "" && pieces[last].stream == p.stream {
		pieces[last].text += p.text
		return pieces
	}
	return append(pieces, p)
}

// size is about what a view adds to a saved notebook.
func (p piece) size() int {
	const perLine = 10 // a notebook's file indents and quotes each line
	if p.html == "" {
		return len(p.Content)
	}
	return len(p.html) + len(p.text) + strings.Count(p.html, `"`) + perLine*(strings.Count(p.html, "\n")+strings.Count(p.text, "\n"))
}

// withHTML returns a view with other HTML, and the rest of it as it was.
func (p piece) withHTML(html string) piece {
	var content, data map[string]json.RawMessage
	if html != p.html && json.Unmarshal(p.Content, &content) == nil && json.Unmarshal(content["data"], &data) == nil {
		data["text/html"] = marshal(html)
		content["data"] = marshal(data)
		p.html, p.Content = html, marshal(content)
	}
	return p
}

// room is an amount of printed text, in line breaks and in the bytes of a saved notebook.
type room struct{ lines, bytes int }

// take makes the room smaller by one byte of text, unless that does not fit.
func (r *room) take(b byte) bool {
	if r.lines <= 0 || r.bytes <= 0 {
		return false
	}
	switch r.bytes--; {
	case b == '\n':
		r.lines--
	case b == '"' || b == '\\' || b == '\t':
		r.bytes--
	case b < ' ':
		r.bytes -= len("u0000")
	}
	return true
}

// first takes as much as fits from the start of text, and returns where that ends.
func (r *room) first(text string) int {
	n := 0
	for n < len(text) && r.take(text[n]) {
		n++
	}
	for n < len(text) && !utf8.RuneStart(text[n]) {
		n++
	}
	return n
}

// last takes as much as fits from the end of text, and returns where that starts.
func (r *room) last(text string) int {
	n := len(text)
	for n > 0 && r.take(text[n-1]) {
		n--
	}
	if n < len(text) && r.lines == 0 {
		n++ // the last break taken ends a line that is left out
	}
	for n < len(text) && !utf8.RuneStart(text[n]) {
		n++
	}
	return n
}
