package wire

import (
	"bytes"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

// sent returns the bytes that carry some messages.
func sent(t *testing.T, messages ...Message) *bytes.Buffer {
	var line bytes.Buffer
	s := newStream(&line)
	for _, m := range messages {
		if err := s.Send(m); err != nil {
			t.Fatal(err)
		}
	}
	return &line
}

func TestEveryKindArrivesAsItself(t *testing.T) {
	all := kinds()
	s := newStream(sent(t, all...))
	for _, want := range all {
		if got, err := s.Receive(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("sent %#v, got %#v, %v", want, got, err)
		}
	}
}

func TestAStudentsNumbersArriveBitForBit(t *testing.T) {
	for _, x := range []float64{math.Copysign(0, -1), math.NaN(), math.Inf(-1), 0.1} {
		s := newStream(sent(t, x, Rewarded{Rewards: []float64{x}}))
		alone, _ := s.Receive()
		listed, _ := s.Receive()
		if want := math.Float64bits(x); math.Float64bits(alone.(float64)) != want || math.Float64bits(listed.(Rewarded).Rewards[0]) != want {
			t.Errorf("%v arrived as %v and %v", x, alone, listed)
		}
	}
}

func TestTheBoundIsOnEachMessage(t *testing.T) {
	var line bytes.Buffer
	s := newStream(&line)
	s.limit = 1 << 16
	for _, size := range []int64{s.limit / 2, s.limit / 2, s.limit + 1} {
		_ = s.Send(Print{strings.Repeat("x", int(size))})
		if _, err := s.Receive(); (err != nil) != (size > s.limit) {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}

func TestADamagedStreamEndsInAnError(t *testing.T) {
	whole := sent(t, Load{MoveSteps: 9, Seed: 7}, Rewards{Moves: []int{1, 2, 3}}, Loaded{"Move": {}}, 5).Bytes()
	dice := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		damaged := bytes.Clone(whole[:len(whole)-1])
		damaged[dice.IntN(len(damaged))] = byte(dice.Uint32())
		s := newStream(bytes.NewBuffer(damaged))
		for received := 0; ; received++ {
			if _, err := s.Receive(); err != nil {
				break
			} else if received == 4 {
				t.Fatalf("more messages than were sent came out of %q", damaged)
			}
		}
	}
}

func TestAnotherVersionIsRefused(t *testing.T) {
	for _, open := range []func(io.ReadWriter) (*Stream, error){Call, Accept} {
		if _, err := open(bytes.NewBufferString("samuel worker 1\n")); !errors.Is(err, ErrGarbled) {
			t.Errorf("got %v", err)
		}
	}
}
