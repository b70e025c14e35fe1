package lesson

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/spelling"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A slip is a marker or a tag that is nearly right. Read as plain text, it would publish what it
// was meant to hide, so it is refused. These are the words that one is recognised by, without accents.
var (
	teacherWords = []string{"teacher", "teachers", "profesor", "profesora", "profesores", "profesorado", "docente", "instructor", "maestro", "maestra"}
	secretWords  = []string{"solution", "solutions", "solucion", "soluciones", "hiddentest", "hiddentests", "pruebasocultas", "testsocultos"}
	privateWords = []string{"hidden", "secret", "private", "oculto", "oculta", "secreto", "privado", "removecell", "hidecell"}
	blockWords   = slices.Concat(secretWords, teacherWords, []string{"prompt"})
	edgeWords    = strings.Fields("begin begins start starts end ends stop inicio inicia comienzo comienza empieza fin termina")
	fillerWords  = strings.Fields("of the de del la las los")
)

var (
	accents = strings.NewReplacer("á", "a", "é", "e", "í", "i", "ó", "o", "ú", "u")
	// commentOpening is that of Go, HTML, or a language that the author may know better.
	commentOpening = regexp.MustCompile(`//+|/\*+|<!?[-–—]+|<!|\{[#%]|\(\*|^\s*(--|[%;<\[])`)
	htmlComment    = regexp.MustCompile(`<!?[-–—]+([^>]*)`)
	capitals       = regexp.MustCompile(`\p{Lu}{2,}([ \t_-]+\p{Lu}{2,})*`)
	// cellOptions is the part of a line where a cell's tags are usually written.
	cellOptions = regexp.MustCompile("(?i)(```|~~~|'''|´´´)[^`]*$|#\\s*(end)?(region|markdown|md|raw)\\b.*-->|^\\W*:::.*")
	optionKey   = regexp.MustCompile(`(\pL+)\W?\s*[=:\[]`)
	// loneMarker is otter's way to mark one line.
	loneMarker = regexp.MustCompile(`(//|/\*|<!--)[\s#]*((BEGIN|END)\s+(SOL|PROMPT|HID)|(SOLUTION|SOLUCI[OÓ]N|HIDDEN([\s_-]+TESTS?)?|TEACHER|PROFESOR)(\s+NO\s+PROMPT)?\W*$)`)
)

func wordsIn(text string) []string {
	words := strings.FieldsFunc(accents.Replace(strings.ToLower(text)), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillerWords, word) })
}

// resembles allows a word one slip of the fingers, and a long one two.
func resembles(word string, meant ...string) bool {
	return slices.ContainsFunc(meant, func(m string) bool {
		allowed := min(len(m)/4, 2)
		return len(word) <= len(m)+allowed && spelling.Distance(word, m) <= allowed
	})
}

func namesTeacher(word string) bool {
	return roleOf(word) == teacherTag || resembles(word, teacherWords...)
}

func mentionsTeacher(text string) bool {
	return slices.ContainsFunc(wordsIn(text), func(word string) bool { return namesTeacher(word) || strings.HasSuffix(word, teacherTag) })
}

// spellsMarker reports whether the words, and no others, say where a block begins or ends.
func spellsMarker(words []string) bool {
	if len(words) == 0 || len(words) > 4 {
		return false
	}
	last := len(words) - 1
	// The other edges are too close to everyday words to be misspelt: "smart solution", "sin solución".
	if (slices.Contains(edgeWords, words[0]) || resembles(words[0], "begin")) && resembles(strings.Join(words[1:], ""), blockWords...) ||
		slices.Contains(edgeWords, words[last]) && resembles(strings.Join(words[:last], ""), blockWords...) {
		return true
	}
	joined := strings.Join(words, "")
	return slices.ContainsFunc(blockWords, func(block string) bool { return resembles(joined, "begin"+block) || joined == "end"+block })
}

func opensWithMarker(text string) bool {
	words := wordsIn(text)
	for n := range min(len(words), 4) {
		if spellsMarker(words[:n+1]) {
			return true
		}
	}
	return false
}

// nearMarker reports whether a line that is no marker looks meant for one. A sentence of
// the text may begin as a marker does, but a comment or a run of capitals may not.
func nearMarker(text string, kind Kind) bool {
	suspects := slices.Concat(commentOpening.Split(text, -1)[1:], capitals.FindAllString(text, -1))
	if kind == Code {
		suspects = append(suspects, strings.Split(text, "#")[1:]...)
	}
	// Go's own words may spell one, as in "solution := start".
	alone := kind != Code || !strings.ContainsAny(text, "=(,.")
	return loneMarker.MatchString(text) || slices.ContainsFunc(suspects, opensWithMarker) || alone && spellsMarker(wordsIn(text))
}

// nearTag reports whether a line looks meant to keep something for the teacher.
func nearTag(text string, kind Kind) bool {
	for _, comment := range htmlComment.FindAllStringSubmatch(text, -1) {
		if mentionsTeacher(comment[1]) {
			return true
		}
	}
	for _, at := range optionKey.FindAllStringSubmatchIndex(text, -1) {
		if resembles(strings.ToLower(text[at[2]:at[3]]), "tags") && mentionsTeacher(text[at[1]:]) {
			return true
		}
	}
	_, comment, _ := strings.Cut(text, "//")
	if words := wordsIn(comment); kind == Code && len(words) == 1 && namesTeacher(words[0]) {
		return true
	}
	return mentionsTeacher(cellOptions.FindString(text))
}

// refuseSlips looks through a cell that is bound for the students.
func (d draft) refuseSlips() error {
	marked := false
	for _, l := range d.lines {
		text := l.text
		if d.Kind == Code {
			text, _ = cutLang(text)
		}
		switch {
		case markerPattern.MatchString(text):
			marked = true
		case strings.TrimSpace(text) == "":
		case nearMarker(text, d.Kind):
			return l.at.refuse("lesson.marker.stray")
		case nearTag(text, d.Kind):
			return l.at.refuse("lesson.teacher.stray")
		}
	}
	if err := d.refuseSlipsInMetadata(marked); err != nil {
		return err
	}
	return d.refuseOneSidedMarkers()
}

func (d draft) refuseSlipsInMetadata(marked bool) error {
	for _, label := range labelsIn(d.Metadata, true) {
		joined := strings.Join(wordsIn(label), "")
		switch {
		case mentionsTeacher(label), resembles(joined, teacherWords...):
			return d.at.refuse("lesson.teacher.tag", label)
		case !marked && (resembles(joined, secretWords...) || slices.Contains(privateWords, joined)):
			return d.at.refuse("lesson.secret.tag", label)
		}
	}
	// nbgrader would empty such a cell, so its author may have left the answer in it.
	if nbgrader, _ := d.Metadata["nbgrader"].(map[string]any); nbgrader["solution"] == true && !marked && len(trimmed(d.lines)) > 0 {
		return d.at.refuse("lesson.secret.unmarked")
	}
	return nil
}

// labelsIn lists a cell's options and their values. Of what an editor nests in there, only tags count.
func labelsIn(metadata map[string]any, top bool) (labels []string) {
	for key, value := range metadata {
		if inner, ok := value.(map[string]any); ok {
			labels = append(labels, labelsIn(inner, false)...)
		} else if key != "id" && value != false && (top || resembles(key, "tags")) {
			values, _ := stringList(value)
			text, _ := value.(string)
			labels = slices.Concat(labels, values, []string{key, text})
		}
	}
	slices.Sort(labels)
	return labels
}

// refuseOneSidedMarkers refuses markers that "// [es]" keeps for one language, around a line that goes to both.
func (d draft) refuseOneSidedMarkers() error {
	public := map[place]bool{}
	for _, lang := range []message.Lang{message.English, message.Spanish} {
		blocks, _ := splitBlocks(d.in(lang)) // cutting the edition reports any error
		for _, b := range blocks {
			for _, l := range b.lines {
				shown := b.kind == "" || b.kind == prompt
				if before, met := public[l.at]; met && before != shown && !l.blank() {
					return l.at.refuse("lesson.marker.one-language")
				}
				public[l.at] = shown
			}
		}
	}
	return nil
}
