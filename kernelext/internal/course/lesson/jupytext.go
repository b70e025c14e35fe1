package lesson

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	fencePattern  = regexp.MustCompile("^(```+)\\s*([^\\s`]*)([^`]*)$")
	regionPattern = regexp.MustCompile(`(?i)^[\s\pZ\p{Cf}]*<!--+\s*#\s*(end)?[ _-]?(region|markdown|md|raw)\b(.*?)-*-->[\s\pZ\p{Cf}]*$`)
	optionPattern = regexp.MustCompile(`^([\w.-]+)\s*(=?)\s*`)
	yamlLine      = regexp.MustCompile(`line (\d+)`)
)

// parseJupytext reads jupytext's Markdown format: a YAML header, code cells in
// ```go fences, text cells in <!-- #region --> comments, and loose text, which
// two blank lines split into cells.
func parseJupytext(file, text string) (metadata map[string]any, cells []draft, err error) {
	metadata, lines, err := parseHeader(linesFrom(text, place{file: file, line: 1}))
	for lines = trimmed(lines); err == nil && len(lines) > 0; lines = trimmed(lines) {
		var cell draft
		switch first := lines[0].text; {
		case regionPattern.MatchString(first):
			cell, lines, err = parseRegion(lines)
		case opensCode(first):
			cell, lines, err = parseCode(lines)
		default:
			cell, lines, err = parseLooseText(lines)
		}
		cells = append(cells, cell)
	}
	return metadata, cells, err
}

func parseHeader(lines []line) (metadata map[string]any, rest []line, err error) {
	isRule := func(l line) bool { return strings.TrimSpace(l.text) == "---" }
	lines = trimmed(lines)
	if len(lines) == 0 || !isRule(lines[0]) {
		return nil, lines, nil
	}
	end := 1 + slices.IndexFunc(lines[1:], isRule)
	if end == 0 {
		return nil, nil, lines[0].at.refuse("lesson.unclosed", "---", "---")
	}
	var header struct{ Jupyter map[string]any }
	err = yaml.Unmarshal([]byte(textOf(lines[1:end])), &header)
	if err == nil {
		// Through JSON, so that both formats of master give the same Go types.
		var data []byte
		if data, err = json.Marshal(header.Jupyter); err == nil {
			err = json.Unmarshal(data, &metadata)
		}
	}
	if err != nil {
		at := lines[0].at
		if m := yamlLine.FindStringSubmatch(err.Error()); m != nil {
			n, _ := strconv.Atoi(m[1])
			at.line += n
		}
		return nil, nil, at.refuse("lesson.header")
	}
	return metadata, lines[end+1:], nil
}

// opensCode is false for a fence in another language or marked .noeval, which is part of the text.
func opensCode(text string) bool {
	m := fencePattern.FindStringSubmatch(text)
	return m != nil && strings.EqualFold(m[2], "go") && !slices.Contains(strings.Fields(m[3]), ".noeval")
}

// fenceEnd finds the line that closes the fence that lines[0] opens.
func fenceEnd(lines []line) (int, error) {
	fence := fencePattern.FindStringSubmatch(lines[0].text)[1]
	for i, l := range lines[1:] {
		m := fencePattern.FindStringSubmatch(l.text)
		if m == nil || len(m[1]) < len(fence) {
			continue
		}
		if m[2] == "" {
			return i + 1, nil
		}
		break // the next fence opens before this one has closed
	}
	return 0, lines[0].at.refuse("lesson.unclosed", strings.TrimSpace(lines[0].text), fence)
}

func parseCode(lines []line) (cell draft, rest []line, err error) {
	end, err := fenceEnd(lines)
	if err != nil {
		return cell, nil, err
	}
	metadata, err := parseOptions(fencePattern.FindStringSubmatch(lines[0].text)[3], lines[0].at)
	return draft{Cell: Cell{Kind: Code, Metadata: metadata}, at: lines[0].at, lines: lines[1:end]}, lines[end+1:], err
}

func parseRegion(lines []line) (cell draft, rest []line, err error) {
	opening := regionPattern.FindStringSubmatch(lines[0].text)
	word, at := strings.ToLower(opening[2]), lines[0].at
	if opening[1] != "" {
		return cell, nil, at.refuse("lesson.unopened", "<!-- #end"+word+" -->", "<!-- #"+word+" -->")
	}
	// A region that ran on into the next would carry a teacher's note to the students.
	end := 1 + slices.IndexFunc(lines[1:], func(l line) bool { return regionPattern.MatchString(l.text) })
	closing := regionPattern.FindStringSubmatch(lines[end].text)
	if closing[1] == "" || !strings.EqualFold(closing[2], word) {
		return cell, nil, at.refuse("lesson.unclosed", "<!-- #"+word+" -->", "<!-- #end"+word+" -->")
	}
	if mentionsTeacher(closing[3]) && !mentionsTeacher(opening[3]) {
		return cell, nil, lines[end].at.refuse("lesson.teacher.stray")
	}
	cell = draft{Cell: Cell{Kind: Markdown}, at: at, lines: lines[1:end]}
	if word == "raw" {
		cell.Kind = Raw
	}
	cell.Metadata, err = parseOptions(opening[3], at)
	return cell, lines[end+1:], err
}

func parseLooseText(lines []line) (cell draft, rest []line, err error) {
	end := 0
	for ; end < len(lines); end++ {
		text := lines[end].text
		afterGap := end >= 2 && lines[end-1].blank() && lines[end-2].blank()
		if opensCode(text) || regionPattern.MatchString(text) || afterGap && !strings.HasPrefix(text, "    ") {
			break
		}
		if fencePattern.MatchString(text) {
			length, err := fenceEnd(lines[end:])
			if err != nil {
				return cell, nil, err
			}
			end += length
		}
	}
	return draft{Cell: Cell{Kind: Markdown}, at: lines[0].at, lines: lines[:end]}, lines[end:], nil
}

// parseOptions reads a cell's metadata: key=JSON pairs, or one JSON object.
// Words without a value are jupytext's titles and attributes, which mean nothing here.
func parseOptions(text string, at place) (map[string]any, error) {
	metadata := map[string]any{}
	for rest := strings.TrimSpace(text); rest != ""; rest = strings.TrimSpace(rest) {
		var value any
		key := optionPattern.FindStringSubmatch(rest)
		if key != nil {
			rest = rest[len(key[0]):]
			if key[2] == "" && roleOf(key[1]) == "" && !mentionsTeacher(key[1]) {
				continue
			}
		}
		decoder := json.NewDecoder(strings.NewReader(rest))
		err := decoder.Decode(&value)
		whole, isObject := value.(map[string]any)
		switch {
		case err == nil && key == nil && isObject && metadata["tags"] == nil:
			metadata = whole
		case err == nil && key != nil && key[1] != "tag" && metadata[key[1]] == nil:
			metadata[key[1]] = value
		default:
			return nil, at.refuse("lesson.options", strings.TrimSpace(text))
		}
		rest = rest[decoder.InputOffset():]
	}
	return metadata, nil
}
