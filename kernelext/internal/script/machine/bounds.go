package machine

import (
	"fmt"
	"go/token"
	"math"
	"reflect"
	"strings"
)

// Bounds are where the core leaves an index and a length just before it indexes.
// That is much cheaper than comparing them. Yaegi panics if the index is out of
// range, but does not say where or by how much: the machine finds that here.
type Bounds struct {
	Index, Length *Var
	at            token.Pos
	// The values of both while nothing is wrong.
	index, length int64
}

// NewBounds serves one index expression. The core need not set a part that is given here; -1 is not given.
func (m *Machine) NewBounds(at token.Pos, index, length int64) *Bounds {
	if length <= 0 {
		length = math.MaxInt
	}
	b := &Bounds{at: at, index: max(index, 0), length: length}
	b.Index, b.Length = m.Constant(reflect.ValueOf(int(b.index))), m.Constant(reflect.ValueOf(int(b.length)))
	m.bounds = append(m.bounds, b)
	return b
}

// translate turns Yaegi's panic over an index into Go's, and leaves any other as it is.
func (m *Machine) translate(value any) any {
	text, _ := value.(string)
	overIndex := strings.HasPrefix(text, "reflect: ") && strings.HasSuffix(text, "index out of range")
	for _, b := range m.bounds {
		index, length := b.Index.Value.Int(), b.Length.Value.Int()
		if overIndex && (index < 0 || index >= length) {
			text = fmt.Sprintf("runtime error: index out of range [%d]", index)
			if index >= 0 {
				text += fmt.Sprintf(" with length %d", length)
			}
			if value, overIndex = runtimeError(text), false; b.at.IsValid() {
				m.site.Store(int64(b.at))
			}
		}
		b.Index.Value.SetInt(b.index)
		b.Length.Value.SetInt(b.length)
	}
	return value
}
