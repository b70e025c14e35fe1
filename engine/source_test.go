package engine_test

import (
	"go/parser"
	"go/token"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine"
)

func TestEveryTopicQuotesWholeCommentedFunctions(t *testing.T) {
	for _, topic := range engine.Topics() {
		code, _ := engine.Source(topic)
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p\n"+code, 0)
		if err != nil || len(file.Decls) == 0 || !strings.HasPrefix(code, "// ") {
			t.Errorf("%s: %v\n%s", topic, err, code)
		}
	}
}
