package menus

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestEachTextFillsOnlyItsOwnGapsAndHasOneWordForTheKernel(t *testing.T) {
	for _, name := range []string{"es.json", "en.json"} {
		data, _ := Files.ReadFile(name)
		var words map[string]any
		if err := json.Unmarshal(data, &words); err != nil {
			t.Fatal(name, err)
		}
		for english, text := range words {
			if regexp.MustCompile(`(?i)kernel|núcleo`).MatchString(fmt.Sprint(text)) {
				t.Errorf("%s: %q", name, text)
			}
			single, _ := text.(string) // a plural is always given its number
			for _, gap := range regexp.MustCompile(`%\d`).FindAllString(single, -1) {
				if !strings.Contains(english, gap) {
					t.Errorf("%s: %q has no %s", name, english, gap)
				}
			}
		}
	}
}
