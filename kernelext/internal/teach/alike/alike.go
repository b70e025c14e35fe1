// Package alike finds answers to one exercise that are very similar, for a teacher to judge.
//
// An answer is the set of its phrases: every run of a few tokens. Comments and layout are no
// tokens, and a name counts only as "the same as that one before it", so renaming changes nothing.
// The starter's phrases are left out, and so are those that much of the class has written.
package alike

import (
	"go/scanner"
	"go/token"
	"go/types"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	// A phrase is so many tokens of Go, or so many words.
	codePhrase, wordPhrase = 8, 3
	// Two answers must share fewest unusual phrases, which is three or four lines of Go. With
	// plenty in common they are too long for chance, however many others have them too.
	fewestCode, fewestWords, plenty = 35, 12, 150
	// share is how much of the smaller answer must be in the other, so that padding a copy hides nothing.
	share = 0.8
	// shortSolution is the most phrases that a solution adds to the starter and is still short.
	shortSolution = 80
	// maxTokens bounds what one answer can cost.
	maxTokens = 4000
)

// An Exercise is what the answers are to.
type Exercise struct {
	// Solutions are the teacher's. A short one is what anyone might write.
	Starters, Solutions []string
	// Words is set if it is answered in words, and not in Go.
	Words bool
}

// Groups returns the answers that are alike, as groups of their indexes, in order.
func (e Exercise) Groups(answers []string) (groups [][]int) {
	given := map[uint64]bool{}
	for _, starter := range e.Starters {
		for _, p := range e.phrases(starter) {
			given[p] = true
		}
	}
	own, writers, started := make([][]uint64, len(answers)), map[uint64]int{}, 0
	for i, answer := range answers {
		own[i] = slices.DeleteFunc(e.phrases(answer), func(p uint64) bool { return given[p] })
		for _, p := range own[i] {
			writers[p]++
		}
		started += min(len(own[i]), 1)
	}
	for _, solution := range e.Solutions {
		if added := slices.DeleteFunc(e.phrases(solution), func(p uint64) bool { return given[p] }); len(added) <= shortSolution {
			for _, p := range added {
				writers[p] = math.MaxInt
			}
		}
	}
	unusual, fewest := make([][]uint64, len(answers)), fewestCode
	for i := range own {
		unusual[i] = slices.DeleteFunc(slices.Clone(own[i]), func(p uint64) bool { return writers[p] > max(4, started/3) })
	}
	if e.Words {
		fewest = fewestWords
	}
	grouped := make([]bool, len(answers))
	for first := range answers {
		if grouped[first] {
			continue
		}
		group := []int{first}
		for n := 0; n < len(group); n++ {
			for a, b := group[n], first+1; b < len(answers); b++ {
				if !grouped[b] && (overlap(unusual[a], unusual[b], fewest) || overlap(own[a], own[b], plenty)) {
					grouped[b], group = true, append(group, b)
				}
			}
		}
		if slices.Sort(group); len(group) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}

// overlap reports whether two sorted sets share at least so many phrases, and most of the smaller.
func overlap(a, b []uint64, fewest int) bool {
	smaller, shared := min(len(a), len(b)), 0
	for smaller >= fewest && len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b, shared = a[1:], b[1:], shared+1
		}
	}
	return shared >= fewest && float64(shared) >= share*float64(smaller)
}

// A piece is a token or a word. A free one is a name that the writer could have chosen.
type piece struct {
	text string
	free bool
}

// phrases returns a text's phrases as a sorted set of hashes.
func (e Exercise) phrases(text string) (set []uint64) {
	cut, length := tokens, codePhrase
	if e.Words {
		cut, length = words, wordPhrase
	}
	for all := cut(text); len(all) >= length; all = all[1:] {
		hash := fnv.New64a()
		for _, p := range all[:length] {
			if p.free {
				p.text = "#" + strconv.Itoa(slices.Index(all, p))
			}
			_, _ = hash.Write([]byte(p.text + " ")) // a hash cannot fail
		}
		set = append(set, hash.Sum64())
	}
	slices.Sort(set)
	return slices.Compact(set)
}

func words(text string) (all []piece) {
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		all = append(all, piece{text: word})
	}
	return all[:min(len(all), maxTokens)]
}

func tokens(source string) (all []piece) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for before := token.ILLEGAL; len(all) < maxTokens; {
		_, kind, text := s.Scan()
		switch kind {
		case token.EOF:
			return all
		case token.SEMICOLON:
		case token.IDENT:
			all = append(all, piece{text, before != token.PERIOD && types.Universe.Lookup(text) == nil})
		case token.INT, token.FLOAT, token.CHAR:
			all = append(all, piece{text: text})
		default:
			all = append(all, piece{text: kind.String()})
		}
		before = kind
	}
	return all
}

// Own returns an answer with "⋯" in the place of each stretch of the starter's lines.
func (e Exercise) Own(answer string) string {
	given := map[string]bool{}
	for _, starter := range e.Starters {
		for line := range strings.Lines(starter) {
			given[strings.TrimSpace(line)] = true
		}
	}
	var kept []string
	leaving, opened := false, 0
	for line := range strings.SplitSeq(answer, "\n") {
		bare := strings.TrimSpace(line)
		switch {
		case bare == "":
		case !given[bare] || opened > 0: // whatever is inside the student's own braces is theirs
			kept, leaving = append(kept, line), false
			opened = max(0, opened+strings.Count(bare, "{")-strings.Count(bare, "}"))
		case !leaving:
			kept, leaving = append(kept, "⋯"), true
		}
	}
	return strings.Join(kept, "\n")
}
