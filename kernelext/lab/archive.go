package lab

import (
	"bytes"
	"context"
	"runtime"

	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

const (
	// maxArchived keeps the examples of six against six to some 100 MB.
	maxArchived = 2000
	// One battle in heldOutEvery is kept out of training. A class plays too few for [learn.HeldOut]'s one in twenty.
	heldOutEvery = 5
	// The budgets of a choice in a recorded battle. A net needs more, as each position that it reads counts as 30.
	recordedPositions, selfPlayPositions = 200, 1000
)

// An Archive holds battles for a [Network] to learn from. One in five is held out: the net never trains on it,
// so it makes a fair exam.
type Archive struct {
	name    string
	stadium Stadium
	// only, unless 0, is how many of the training battles are in use.
	only int
}

// Archive makes an archive for battles between the stadium's teams. They are kept under its name, with the
// notebook, until [Setup] or Reset sets them aside.
func (s Stadium) Archive(name string) Archive { return Archive{name: name, stadium: s} }

// Record has the [Bot] play so many quick battles against itself, and adds them to the archive.
func (a Archive) Record(battles int) { a.add(battles, bot.Options{Nodes: recordedPositions}) }

// SelfPlay has the [Bot] play so many battles against itself, with a net advising both sides, and adds them to
// the archive.
func (a Archive) SelfPlay(n Network, battles int) {
	a.add(battles, bot.Options{Nodes: selfPlayPositions, Net: n.net()})
}

// Only is the same archive with just its first training battles, and all of those held out.
func (a Archive) Only(battles int) Archive {
	within(battles, 1, maxArchived, "stadium.range.games")
	a.only = battles
	return a
}

// Battles counts the battles in the archive, those held out too.
func (a Archive) Battles() int {
	training, heldOut := a.split()
	return battlesIn(training) + battlesIn(heldOut)
}

// Status shows how many battles and positions the archive holds.
func (a Archive) Status() { show(a.status()) }

// Reset empties the archive. [Restore] brings its battles back.
func (a Archive) Reset() { startAgain(a.id(), "lab.kept.replaced") }

// String returns the archive's name.
func (a Archive) String() string { return a.name }

func (a Archive) status() view.View {
	training, heldOut := a.split()
	return sentence("network.archive", a.name, battlesIn(training), len(training), battlesIn(heldOut), len(heldOut))
}

// add always plays on the Go model, as Showdown would take minutes.
func (a Archive) add(battles int, player bot.Options) {
	const perFrame, mostJobs = 12, 4
	within(battles, 1, maxArchived, "stadium.range.games")
	examples := a.examples()
	had := battlesIn(examples)
	if had+battles > maxArchived {
		refuse("network.archive.full", a.name, had, maxArchived)
	}
	play := learn.SelfPlay{Bot: player, Lambda: 1, Jobs: min(runtime.GOMAXPROCS(0), mostJobs)}
	for _, t := range a.stadium.teams() {
		play.Teams = append(play.Teams, t.Team)
	}
	panel, luck := newPanel(), seed()
	must(train(a.id(), func() { a.keep(examples) }, func(pause func()) error {
		for done := 0; done < battles; done += perFrame {
			panel.progress(func() view.View { return sentence("network.archive.progress", done, battles) })
			fresh, err := play.Play(context.Background(), luck, done, min(perFrame, battles-done), nil)
			if err != nil {
				return err
			}
			examples = appendNumbered(examples, fresh)
			pause()
		}
		return nil
	}))
	panel.show(a.status(), false)
}

// appendNumbered numbers the archive's battles from 0, so that one held out stays so however the archive grows.
func appendNumbered(examples, fresh []feature.Example) []feature.Example {
	next := uint32(0)
	if len(examples) > 0 {
		next = examples[len(examples)-1].Game + 1
	}
	for i, e := range fresh {
		if i > 0 && e.Game != fresh[i-1].Game {
			next++
		}
		e.Game = next
		examples = append(examples, e)
	}
	return examples
}

func battlesIn(examples []feature.Example) (battles int) {
	for i := range examples {
		if i == 0 || examples[i].Game != examples[i-1].Game {
			battles++
		}
	}
	return battles
}

func (a Archive) split() (training, heldOut []feature.Example) {
	for _, e := range a.examples() {
		switch number := int(e.Game); {
		case number%heldOutEvery == heldOutEvery-1:
			heldOut = append(heldOut, e)
		case a.only == 0 || number-number/heldOutEvery < a.only:
			training = append(training, e)
		}
	}
	return training, heldOut
}

func (a Archive) id() agents.ID { return idOf(host.Archive, a.name) }

func (a Archive) examples() []feature.Example {
	data := load(a.id())
	if data == nil {
		return nil
	}
	examples, err := learn.ReadExamples(bytes.NewReader(data))
	mustDecode(a.id(), err)
	return examples
}

func (a Archive) keep(examples []feature.Example) {
	var data bytes.Buffer
	must(learn.WriteExamples(&data, examples))
	store(a.id(), data.Bytes(), battlesIn(examples))
}
