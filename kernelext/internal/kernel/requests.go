package kernel

import (
	"context"
	"runtime"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
)

// answerControl answers the requests that need no session, and returns nil for
// an unknown one: the protocol has those ignored.
func (s *Server) answerControl(r *request) (object, error) {
	switch r.Type {
	case "kernel_info_request":
		return s.info(), nil
	case "interrupt_request":
		s.Interrupt()
		return object{}, nil
	case "shutdown_request":
		// To restart, Jupyter starts another kernel once this one has gone.
		var content struct{ Restart bool }
		err := r.decode(&content)
		return object{"restart": content.Restart}, err
	}
	return nil, nil
}

func (s *Server) answerShell(ctx context.Context, r *request) (object, error) {
	switch r.Type {
	case "execute_request":
		return s.execute(ctx, r)
	case "complete_request":
		return s.complete(r)
	case "inspect_request":
		return s.inspect(r)
	case "is_complete_request":
		return isComplete(r)
	case "history_request":
		return s.history.answer(r)
	case "comm_info_request":
		return object{"comms": object{}}, nil
	case "comm_open":
		// The kernel has no comm targets, and the protocol has it say so by closing.
		var content struct {
			ID string `json:"comm_id"`
		}
		if r.decode(&content) == nil {
			s.publish(r, "comm_close", object{"comm_id": content.ID, "data": object{}})
		}
		return nil, nil
	}
	return s.answerControl(r)
}

func (s *Server) info() object {
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	return object{
		"protocol_version":       protocolVersion,
		"implementation":         "samuel",
		"implementation_version": version,
		"banner":                 s.banner,
		"help_links":             []object{},
		"language_info": object{
			"name": "go", "version": runtime.Version(), "mimetype": "text/x-go", "file_extension": ".go",
		},
	}
}

// cursor returns a request's cell and the byte at which its cursor is. Jupyter counts characters.
func (r *request) cursor() (text string, offset int, err error) {
	var content struct {
		Code   string
		Cursor int `json:"cursor_pos"`
	}
	err = r.decode(&content)
	runes := []rune(content.Code)
	return content.Code, len(string(runes[:min(max(content.Cursor, 0), len(runes))])), err
}

func (s *Server) complete(r *request) (object, error) {
	text, offset, err := r.cursor()
	if err != nil {
		return nil, err
	}
	names, start := s.assistant.Complete(s.session.memory, text, offset)
	from, to := utf8.RuneCountInString(text[:start]), utf8.RuneCountInString(text[:offset])
	matches, details := []string{}, []object{}
	for _, name := range names {
		matches = append(matches, name.Text)
		details = append(details, object{"text": name.Text, "type": name.Kind, "start": from, "end": to})
	}
	return object{
		"matches": matches, "cursor_start": from, "cursor_end": to,
		"metadata": object{"_jupyter_types_experimental": details},
	}, nil
}

func (s *Server) inspect(r *request) (object, error) {
	text, offset, err := r.cursor()
	if err != nil {
		return nil, err
	}
	name, found := s.assistant.Inspect(s.session.memory, text, offset)
	data := object{}
	if found {
		data["text/plain"] = strings.TrimSpace(name.Declaration + "\n\n" + name.Doc)
	}
	return object{"found": found, "data": data, "metadata": object{}}, nil
}

// isComplete tells a console whether Enter runs the cell or starts another line.
func isComplete(r *request) (object, error) {
	var content struct{ Code string }
	if err := r.decode(&content); err != nil {
		return nil, err
	}
	c, err := cell.Parse(0, content.Code)
	switch {
	case err != nil:
	case c.Unclosed() != "", strings.HasSuffix(strings.TrimSpace(content.Code), "%%"):
		return object{"status": "incomplete", "indent": strings.Repeat("\t", len(c.Unclosed()))}, nil
	case c.Parses():
		return object{"status": "complete"}, nil
	}
	return object{"status": "invalid"}, nil
}
