package cell

import "testing"

func TestCommonKeepsEveryLineInItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"%env A \\\nb\n%%\nf()":     "\n\n%%\nf()",
		"%% --n=3\nf()":             "%%\nf()",
		"//gonb:%main a b\nf()":     "%%\nf()",
		"%reset go.mod\n%reset":     "\n%reset",
		"%%bash\n% \necho":          "",
		"%%writefile a\n%env A b":   "%%writefile a\n%env A b",
		"%% f(1)\n% \n%nonsense\n%": "%% f(1)\n% \n%nonsense\n%",
	} {
		if got := Common(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
