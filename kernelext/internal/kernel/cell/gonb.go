package cell

import (
	"slices"
	"strings"
)

// Common returns a cell's text, line for line, without the commands and arguments that only
// GoNB takes. What [Parse] still refuses is a slip on either kernel.
func Common(text string) string {
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		rest, isCommand := strings.CutPrefix(unescaped(lines[i]), "%")
		if !isCommand {
			continue
		}
		words := splitWords("%" + strings.TrimSpace(rest))
		name, args := words[0], strings.Join(words[1:], " ")
		own, kept := slices.Contains(onlyInGoNB, name), ""
		switch {
		case name == "%%writefile":
			return strings.Join(lines, "\n")
		case own && strings.HasPrefix(name, "%%"):
			return "" // the rest is in another language
		case (name == "%%" || name == "%main") && (strings.HasPrefix(args, "-") || !strings.ContainsAny(args, "(=")):
			kept = "%%"
		case !own && (name != "%reset" || args != "go.mod"):
			continue
		}
		for ; strings.HasSuffix(lines[i], `\`) && i+1 < len(lines); i++ {
			lines[i], kept = kept, ""
		}
		lines[i] = kept
	}
	return strings.Join(lines, "\n")
}
