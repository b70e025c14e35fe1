package machine

import (
	"errors"
	"go/types"
	"reflect"
	"slices"
)

// inTree reports whether err, or any error that it wraps, is wanted.
func inTree(err error, wanted func(error) bool) bool {
	if err == nil || wanted(err) {
		return err != nil
	}
	branches := []error{errors.Unwrap(err)}
	if b, ok := err.(Boxed); ok && b.typ.has("Unwrap", (func() []error)(nil)) { //nolint:errorlint // this is the walk
		branches = b.call("Unwrap")[0].Interface().([]error)
	} else if joined, ok := err.(interface{ Unwrap() []error }); ok {
		branches = joined.Unwrap()
	}
	return slices.ContainsFunc(branches, func(branch error) bool { return inTree(branch, wanted) })
}

func (m *Machine) errorIs(err, target error) bool {
	if err == nil || target == nil {
		return err == nil && target == nil
	}
	sought := reflect.ValueOf(&target).Elem()
	canCompare := incomparable(unbox(sought)) == ""
	return inTree(err, func(err error) bool {
		judge, judges := err.(interface{ Is(error) bool })
		return canCompare && m.equal(reflect.ValueOf(&err).Elem(), sought) || judges && judge.Is(target)
	})
}

func (m *Machine) errorAs(err error, target any) bool {
	pointer, ok := m.goType(target).Underlying().(*types.Pointer)
	if !ok {
		return errors.As(err, plain(target)) // for its panic
	}
	wanted, _ := m.Describe(pointer.Elem())
	return inTree(err, func(err error) bool {
		v, ok := m.as(err, wanted)
		if ok {
			reflect.ValueOf(plain(target)).Elem().Set(v)
		}
		return ok
	})
}
