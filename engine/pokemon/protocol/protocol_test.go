package protocol_test

import (
	"fmt"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/protocol"
)

func TestLinesSplitIntoArgumentsAndTags(t *testing.T) {
	for text, want := range map[string]string{
		"|move|p1a: A|Rest||[still]\r\n":             "move,p1a: A,Rest,,true",
		"|move|p1a: A|Tackle|[from]move: Sleep Talk": "move,p1a: A,Tackle,Sleep Talk,false",
		"|player|p1|[still] me|1":                    "player,p1,[still] me,,false",
		"|upkeep":                                    "upkeep,,,,false",
		"plain text":                                 ",,,,false",
	} {
		l := protocol.Parse(text)
		if got := fmt.Sprintf("%s,%s,%s,%s,%t", l.Kind, l.Arg(0), l.Arg(1), l.From().Name, l.Has("still")); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestDetails(t *testing.T) {
	want := protocol.Details{Species: "Breloom", Level: 50, Gender: 'F', Tera: "Fire"}
	if got := protocol.ParseDetails("Breloom, L50, F, shiny, tera:Fire"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := protocol.ParseDetails("Ditto, L0").Level; got != 100 {
		t.Errorf("an impossible level gives %d", got)
	}
}

func TestConditionsThatMakeNoSenseAreRefused(t *testing.T) {
	for text, want := range map[string]bool{"0 fnt": true, "50/100y tox": true, "": false, "5/0": false, "101/100": false, "-1/100": false, "1/99999": false} {
		if _, ok := protocol.ParseCondition(text); ok != want {
			t.Errorf("%q: accepted is %t", text, ok)
		}
	}
}

func TestOnlyFullHealthIsAHundredPercent(t *testing.T) {
	for hp, want := range map[int]int{0: 0, 1: 1, 200: 50, 201: 51, 399: 99, 400: 100} {
		if got := protocol.Percent(hp, 400); got != want {
			t.Errorf("%d of 400 is %d%%, want %d%%", hp, got, want)
		}
	}
}

func TestRequests(t *testing.T) {
	r, err := protocol.ParseRequest(`{"active":[{"moves":[{"id":"rest","disabled":"hidden"},{"id":"surf","disabled":false}]}],"side":{"id":"p2"},"rqid":7}`)
	if err != nil || r.ID != 7 || !r.Active[0].Moves[0].Disabled || r.Active[0].Moves[1].Disabled {
		t.Errorf("got %+v, %v", r, err)
	}
	for _, text := range []string{"", "null", `{"side":{"id":"p3"}}`, `{"side":`} {
		if _, err := protocol.ParseRequest(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}
