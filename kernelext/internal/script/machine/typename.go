package machine

import (
	"fmt"
	"go/types"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/script/library"
)

// typeName spells a type as %T does, which is not quite as the source does.
func typeName(t types.Type) string {
	var parts []string
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // uint8, never byte
	case *types.Pointer:
		return "*" + typeName(t.Elem())
	case *types.Slice:
		return "[]" + typeName(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), typeName(t.Elem()))
	case *types.Map:
		return "map[" + typeName(t.Key()) + "]" + typeName(t.Elem())
	case *types.Signature:
		return "func" + signatureName(t)
	case *types.Struct:
		for i := range t.NumFields() {
			parts = append(parts, fieldName(t.Field(i), t.Tag(i)))
		}
		return braced("struct", parts)
	case *types.Interface:
		for method := range t.Methods() {
			name := method.Name()
			if !method.Exported() {
				name = method.Pkg().Name() + "." + name
			}
			parts = append(parts, name+signatureName(method.Signature()))
		}
		return braced("interface", parts)
	case *types.Named:
		name := t.Obj().Name()
		if t.Obj().Pkg() != nil {
			name = t.Obj().Pkg().Name() + "." + name
		}
		for arg := range t.TypeArgs().Types() {
			parts = append(parts, byPath.Replace(typeName(arg)))
		}
		if len(parts) > 0 {
			name += "[" + strings.Join(parts, ",") + "]"
		}
		return name
	}
	return t.String()
}

// byPath is for a type's arguments, in which a package goes by its whole path.
var byPath = strings.NewReplacer("/lab.", "/lab.", "lab.", library.LabPath+".")

func fieldName(field *types.Var, tag string) string {
	text := typeName(field.Type())
	if !field.Embedded() {
		text = field.Name() + " " + text
	}
	if tag != "" {
		text += " " + strconv.Quote(tag)
	}
	return text
}

func braced(keyword string, parts []string) string {
	if len(parts) == 0 {
		return keyword + " {}"
	}
	return keyword + " { " + strings.Join(parts, "; ") + " }"
}

func signatureName(s *types.Signature) string {
	names := func(tuple *types.Tuple) (list []string) {
		for v := range tuple.Variables() {
			list = append(list, typeName(v.Type()))
		}
		return list
	}
	params, results := names(s.Params()), names(s.Results())
	if last := len(params) - 1; s.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	text := "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	}
	return text + " (" + strings.Join(results, ", ") + ")"
}
