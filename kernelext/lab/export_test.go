package lab

import "reflect"

// StartProcess forgets what a new process would not know.
func StartProcess() { reflect.ValueOf(&session).Elem().SetZero() }
