package kernel

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A page stands on both sides of a guard. It keeps one cell's outputs as JupyterLab does.
type page struct {
	mailbox
	kernel Transport

	mu       sync.Mutex
	outputs  []piece
	others   []string
	messages int
}

// onPage runs a test with a clock of its own.
func onPage(t *testing.T, name string, test func(*testing.T, *page)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			p := &page{mailbox: mailbox{Shell: make(chan Message), Control: make(chan Message), Stdin: make(chan Message)}}
			p.kernel = Guard(ctx, p, func() message.Lang { return message.Spanish })
			test(t, p)
		})
	})
}

func (p *page) Send(m Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.messages++
	r, _ := requestIn(m)
	out, ok := pieceIn(r)
	switch last := len(p.outputs) - 1; {
	case !ok:
		p.others = append(p.others, r.Type)
	case r.Type == "update_display_data":
		for i := range p.outputs {
			if p.outputs[i].id == out.id {
				p.outputs[i] = out
			}
		}
	case out.stream != "" && last >= 0 && p.outputs[last].stream == out.stream:
		p.outputs[last].text += out.text
	default:
		p.outputs = append(p.outputs, out)
	}
}

// seen returns the page's text, and about how large its file would be.
func (p *page) seen() (text string, size int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, out := range p.outputs {
		if text += out.text; out.stream == "" {
			text += "\n"
		}
		size += len(marshal(out.text)) + len(out.html)
	}
	return text, size
}

// from returns a request of the session that its id's first letter names.
func from(id, kind string) *request {
	r, _ := requestIn(Message{Channel: Shell, Header: marshal(header{ID: id, Type: kind, Session: id[:1]}), Parent: []byte("{}")})
	return r
}

func (p *page) say(channel Channel, id, kind string, content object) {
	m, _ := compose("kernel", channel, from(id, "execute_request"), kind, content)
	p.kernel.Send(m)
}

func (p *page) print(text string) {
	p.say(IOPub, "a1", "stream", object{"name": "stdout", "text": text})
}
func (p *page) end() { p.say(IOPub, "a1", "status", object{"execution_state": "idle"}) }

func (p *page) show(kind, id string, v view.View) {
	p.say(IOPub, "a1", kind, object{"data": object{"text/plain": v.Text, "text/html": v.Standalone()}, "transient": object{"display_id": id}})
}

var (
	painter = view.Painter{Lang: message.Spanish}
	verdict = painter.Check(view.Check{Title: "Premio", Progress: view.Done})
	board   = painter.Play(view.Sitting{Record: game.NewRecord(tictactoe.Game{}.Start()), Foe: "ada"})
)

func TestEveryLineIsShownOrCounted(t *testing.T) {
	for seed, lines := range []int{1, 10, 11, 2000, 2001, 39_900} {
		onPage(t, strconv.Itoa(lines), func(t *testing.T, p *page) {
			var all []string
			for i := range lines {
				all = append(all, fmt.Sprintf("línea %d\n", i))
			}
			dice := rand.New(rand.NewPCG(uint64(seed), 0))
			for rest := []rune(strings.Join(all, "")); len(rest) > 0; {
				n := min(len(rest), 1+dice.IntN(1<<dice.IntN(14)))
				p.print(string(rest[:n]))
				rest = rest[n:]
			}
			p.show("display_data", "", verdict)
			p.end()
			want := strings.Join(all, "")
			if lines > 2000 {
				notice := message.Spanish.Text("kernel.flood", message.Spanish.Text("kernel.flood.lines", lines-30))
				want = strings.Join(all[:10], "") + notice + "\n" + strings.Join(all[lines-20:], "")
			}
			if got, _ := p.seen(); got != want+verdict.Text+"\n" {
				t.Errorf("the page has %d lines, and ends %q", strings.Count(got, "\n"), got[max(0, len(got)-2000):])
			}
		})
	}
}

func TestEveryKindOfFloodKeepsItsEndsAndItsVerdict(t *testing.T) {
	note := func(i int) view.View { return painter.Note(fmt.Sprintf("<%d>", i)) }
	for name, step := range map[string]func(p *page, i int){
		"one line":  func(p *page, i int) { p.print(strings.Repeat("ñ", 500) + note(i).Text) },
		"controls":  func(p *page, i int) { p.print(strings.Repeat("\x00", 500) + note(i).Text) },
		"notes":     func(p *page, i int) { p.show("display_data", "", note(i)) },
		"tall ones": func(p *page, i int) { p.show("display_data", "", painter.Note(strings.Repeat("\n", 30)+note(i).Text)) },
		"panels": func(p *page, i int) {
			p.show("display_data", strconv.Itoa(i), painter.Note("…"))
			p.show("update_display_data", strconv.Itoa(i), note(i))
		},
		"two streams": func(p *page, i int) {
			p.print(note(i).Text)
			p.say(IOPub, "a1", "stream", object{"name": "stderr", "text": "!"})
		},
		"text and views": func(p *page, i int) {
			p.print(strings.Repeat("x\n", 300))
			p.show("display_data", "", note(i))
		},
	} {
		onPage(t, name, func(t *testing.T, p *page) {
			for i := range 700 {
				if step(p, i); i == 600 {
					p.show("display_data", "", verdict)
				}
			}
			p.end()
			text, size := p.seen()
			if !regexp.MustCompile(`(?s)<0>.*omitida.*Premio.*<699>`).MatchString(text) || strings.ContainsRune(text, '\uFFFD') {
				t.Errorf("the page has %.100q … %q", text, text[max(0, len(text)-300):])
			}
			if lines := strings.Count(text, "\n"); lines > 5000 || size > 800<<10 || p.messages > 900 {
				t.Errorf("%d lines and %d bytes came in %d messages", lines, size, p.messages)
			}
		})
	}
}

func TestOrdinaryOutputIsWhole(t *testing.T) {
	for name, c := range map[string]struct {
		count int
		view  view.View
	}{"many notes": {300, painter.Note("hola")}, "a few large pictures": {4, view.View{HTML: strings.Repeat("x", 400<<10), Text: "hola"}}} {
		onPage(t, name, func(t *testing.T, p *page) {
			for range c.count {
				p.show("display_data", "", c.view)
			}
			p.end()
			if text, _ := p.seen(); text != strings.Repeat("hola\n", c.count) {
				t.Errorf("the page has %q", text)
			}
		})
	}
}

func TestAFloodShowsItsProgress(t *testing.T) {
	onPage(t, "slow lines", func(t *testing.T, p *page) {
		p.print(strings.Repeat("x\n", 1900))
		for i := range 200 {
			p.print(fmt.Sprintf("paso %d\n", i))
			time.Sleep(time.Second)
			if text, _ := p.seen(); !strings.HasSuffix(strings.TrimSpace(text), fmt.Sprint("paso ", i)) {
				t.Fatalf("after step %d the page ends %q", i, text[len(text)-200:])
			}
		}
	})
	onPage(t, "fast updates", func(t *testing.T, p *page) {
		p.show("display_data", "one", view.View{})
		for i := range 2000 {
			p.show("update_display_data", "one", view.View{Text: strconv.Itoa(i)})
		}
		p.end()
		if text, _ := p.seen(); text != "1999\n" || p.messages > 50 {
			t.Errorf("%q came in %d messages", text, p.messages)
		}
	})
}

func TestABoardAfterAFloodIsShownWithItsBox(t *testing.T) {
	for _, late := range []bool{false, true} {
		onPage(t, fmt.Sprint("board after box ", late), func(t *testing.T, p *page) {
			for range 600 {
				p.show("display_data", "", view.View{Text: "x"})
			}
			if late {
				p.say(Stdin, "a1", "input_request", nil)
			}
			if p.show("display_data", "game", board); !late {
				p.say(Stdin, "a1", "input_request", nil)
			}
			time.Sleep(2 * time.Second)
			p.mu.Lock()
			defer p.mu.Unlock()
			if last := p.outputs[len(p.outputs)-1]; last.id != "game" || !strings.Contains(last.html, "ya no está en marcha") {
				t.Errorf("the last output is %q", last.text)
			}
		})
	}
}

func TestOnlyABoardThatWaitsIsEndedByAnError(t *testing.T) {
	for name, last := range map[string]view.View{"waiting": board, "over": painter.Note("fin")} {
		onPage(t, name, func(t *testing.T, p *page) {
			p.show("display_data", "game", board)
			p.show("update_display_data", "game", last)
			p.say(IOPub, "a1", "error", errorContent("stopped"))
			p.end()
			if got := p.outputs[0]; got.text != last.Text || strings.Contains(got.html, `data-ended=""`) != (name == "waiting") {
				t.Errorf("the page has %q", got.html[max(0, len(got.html)-2000):])
			}
		})
	}
}

// reached returns the requests that are waiting for the kernel.
func (p *page) reached() string {
	var got []string
	for {
		synctest.Wait()
		select {
		case m := <-p.kernel.Receive(Shell):
			r, _ := requestIn(m)
			got = append(got, r.ID)
		case m := <-p.kernel.Receive(Control):
			r, _ := requestIn(m)
			got = append(got, r.Type)
		default:
			return strings.Join(got, " ")
		}
	}
}

func TestOnlyAnotherPagesCellEndsAGame(t *testing.T) {
	for name, script := range map[string][][2]string{
		"run all":      {{"run a1", "a1"}, {"ask a1", ""}, {"run a2", "a2"}},
		"a second tab": {{"run a1", "a1"}, {"ask a1", ""}, {"open b1", ""}},
		"a reload": {
			{"run a1", "a1"}, {"run a2", "a2"}, {"ask a1", ""}, {"run b1", "interrupt_request"}, {"run b2", ""}, {"end a1", ""}, {"end a2", "b1 b2"},
		},
		"a reload while the foe thinks": {
			{"run a1", "a1"}, {"ask a1", ""}, {"answer a1", ""}, {"run b1", ""}, {"ask a1", "interrupt_request"}, {"end a1", "b1"},
		},
		"a reload while training": {{"run a1", "a1"}, {"run b1", ""}, {"end a1", "b1"}},
	} {
		onPage(t, name, func(t *testing.T, p *page) {
			p.say(Shell, "a0", "kernel_info_reply", object{})
			for _, step := range script {
				switch verb, id, _ := strings.Cut(step[0], " "); verb {
				case "run":
					p.mailbox[Shell] <- from(id, "execute_request").Message
				case "open":
					p.mailbox[Shell] <- from(id, "kernel_info_request").Message
					if synctest.Wait(); !strings.HasSuffix(strings.Join(p.others, " "), "input_request kernel_info_reply status") {
						t.Errorf("the pages heard %s", p.others)
					}
				case "ask":
					p.say(Stdin, id, "input_request", nil)
				case "answer":
					p.mailbox[Stdin] <- Message{Content: json.RawMessage(`{"value":"5"}`)}
				case "end":
					p.say(Shell, id, "execute_reply", nil)
				}
				if got := p.reached(); got != step[1] {
					t.Fatalf("after %q the kernel got %q, want %q", step[0], got, step[1])
				}
			}
		})
	}
}
