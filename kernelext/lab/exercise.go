package lab

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// An Exercise is a task with its hints and its test. A lesson declares it in a cell.
type Exercise struct {
	// Name identifies it in grades: letters, digits and hyphens.
	Name string
	// Title heads its result. Without it, the name is shown.
	Title string
	// Points is what it is worth when it is graded.
	Points float64
	// Hints go from a nudge to nearly the answer.
	Hints []string
	// Test is a function that takes a [Trial] and then one parameter for each
	// answer. The exercise is done if it returns without having failed.
	Test any
	// HiddenTests makes "done" add that grading tries more cases. Building a lesson sets it
	// in the students' notebook, for each exercise that the master has hidden tests for.
	HiddenTests bool
}

type todo struct{}

func (todo) String() string { return "Todo" }

// Todo stands where an answer is still to be written. An exercise that meets it is "not started",
// and a game or a training that meets it says that the function is not finished.
func Todo() any {
	if s := session(); s.checking != nil {
		s.checking.unstarted = true
	} else if inGame() && !s.unfinished && host.Current().Screen != nil {
		s.unfinished = true
		show(sentence("lab.exercise.unfinished"))
	}
	return todo{}
}

// A checkLog is a check under way.
type checkLog struct {
	view.Check
	unstarted bool
	agents    int
	// tables stand in for the student's own.
	tables map[agents.ID]*openTable
}

// Check tests your answers, and shows whether the exercise is not started, not yet right, or done.
func (e Exercise) Check(answers ...any) {
	if official, graded := host.Current().Exercises[e.Name].(Exercise); graded {
		e = official
	} else if host.Current().Exercises != nil {
		return
	}
	test := reflect.ValueOf(bridge.Plain(e.Test))
	if test.Kind() != reflect.Func || test.IsNil() || test.Type().NumIn() == 0 || test.Type().In(0) != reflect.TypeFor[Trial]() {
		refuse("lab.exercise.test", e.Name)
	}
	if wanted := test.Type().NumIn() - 1; wanted != len(answers) {
		refuse("lab.exercise.count", wanted, len(answers))
	}
	log, outer := &checkLog{Check: view.Check{Name: e.Name, Title: cmp.Or(e.Title, e.Name), Hints: e.Hints}}, session().checking
	session().checking, log.unstarted = log, slices.ContainsFunc(answers, func(a any) bool { _, ok := a.(todo); return ok })
	if !log.unstarted {
		// Fixed dice give the same verdict every time, and leave the notebook's own alone.
		log.conclude(attempt(game.NewDice(1, 0), func() {
			args := []reflect.Value{reflect.ValueOf(Trial{log: log})}
			for i, answer := range answers {
				args = append(args, fit(answer, test.Type().In(i+1)))
			}
			test.Call(args)
		}))
	}
	if session().checking = outer; log.unstarted {
		log.Progress = view.NotStarted
	}
	if log.Progress == view.Done && e.HiddenTests {
		log.Comment = strings.TrimSpace(log.Comment + " " + lang().Text("lab.exercise.hidden"))
	}
	show(painter().Check(log.Check))
}

func (log *checkLog) conclude(err error) {
	switch {
	case log.Progress == view.NotYet:
	case err != nil:
		log.Progress, log.Comment = view.NotYet, lang().Explain(err)
	default:
		log.Progress, log.Board, log.Battle = view.Done, nil, nil
	}
}

// fit makes an answer a value of the type that the test takes. A whole number will do for a decimal one.
func fit(answer any, t reflect.Type) reflect.Value {
	v := reflect.ValueOf(answer)
	if t.Kind() != reflect.Interface {
		v = reflect.ValueOf(bridge.Plain(answer))
	}
	switch {
	case !v.IsValid():
	case v.Type().AssignableTo(t):
		return v
	case v.Kind() == t.Kind() && v.CanConvert(t), v.CanInt() && t.Kind() == reflect.Float64:
		return v.Convert(t)
	case v.CanFloat() && t.Kind() == reflect.Int && v.Float() == float64(int(v.Float())):
		return v.Convert(t)
	}
	switch kind := t.Kind().String(); kind {
	case "int", "float64", "string", "bool":
		refuse(message.In("lab.exercise.want", kind))
	}
	refuse("lab.exercise.want.other", strings.ReplaceAll(t.String(), "interface {}", "any"))
	return v
}

// Hint shows one more hint each time it is called.
func (e Exercise) Hint() {
	if len(e.Hints) == 0 {
		show(sentence("lab.exercise.no-hints"))
		return
	}
	given, _ := strconv.Atoi(string(recall(noteName("hints", e.Name)))) // none until the first
	given = min(given+1, len(e.Hints))
	remember(noteName("hints", e.Name), []byte(strconv.Itoa(given)))
	show(painter().Hint(e.Hints, given))
}
