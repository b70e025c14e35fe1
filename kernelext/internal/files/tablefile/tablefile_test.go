package tablefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"
)

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestVersion1Opens(t *testing.T) {
	saved, errSaved := Decode(fixture(t, "v1.table"))
	packed, errPacked := Unpack(string(fixture(t, "v1-packed.txt")), "Eva")
	if err := errors.Join(errSaved, errPacked); err != nil || !reflect.DeepEqual(saved, packed) {
		t.Fatalf("%v: saved %+v, packed %+v", err, saved, packed)
	}
	saved.Replay(fixture(t, "v1.changes")) // its last line is cut short
	for at, want := range map[Place]float64{{".........", 5}: 0.25, {".........", 1}: -1.0 / 3, {"X........", 0}: 2, {"X........", 2}: 7} {
		if got, _ := saved.Get(at); got != want {
			t.Errorf("%v has %v, want %v", at, got, want)
		}
	}
	if saved.Game != "tictactoe" || saved.Len() != 4 || saved.Updates != 6 {
		t.Errorf("%+v", saved)
	}
}

func TestAnyTableComesBackExactly(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		table, replayed, journal := &Table{}, &Table{}, []byte{}
		for range 1 + dice.IntN(40) {
			at := Place{strings.Repeat("ñ\"\n<", dice.IntN(5)), dice.IntN(5) - 1}
			value := math.Ldexp(dice.NormFloat64(), dice.IntN(2000)-1000)
			if err := table.Set(at, value); err != nil {
				t.Fatal(err)
			}
			journal = append(journal, Change(at, value)...)
		}
		var indented bytes.Buffer
		errIndent := json.Indent(&indented, table.Encode(), "", "\t")
		decoded, errDecode := Decode(indented.Bytes())
		const name, code = "a \"b\"\n", "func Move() {}"
		script := table.Pack(table.Pack(replayed.Pack(code, name), "a"), name)
		unpacked, errUnpack := Unpack(strings.ReplaceAll(script, "\n", " \r\n"), name)
		if err := errors.Join(errIndent, errDecode, errUnpack); err != nil || !strings.HasPrefix(script, code+"\n") {
			t.Fatal(err, script)
		}
		replayed.Replay(journal)
		for _, got := range []*Table{decoded, unpacked, replayed, table.Clone()} {
			if !reflect.DeepEqual(got, table) {
				t.Fatalf("got %+v, want %+v", got, table)
			}
		}
	}
}

func TestATableThatIsCutOrAlteredIsRefused(t *testing.T) {
	whole, script := bytes.TrimSpace(fixture(t, "v1.table")), strings.TrimSpace(string(fixture(t, "v1-packed.txt")))
	for n := range whole {
		altered := bytes.Clone(whole)
		altered[n] ^= 1
		for _, data := range [][]byte{whole[:n], altered} {
			if _, err := Decode(data); err == nil {
				t.Errorf("%s was read", data)
			}
		}
	}
	for n := strings.Index(script, mark("Eva")) + len(mark("Eva")); n < len(script); n++ {
		if _, err := Unpack(script[:n], "Eva"); !errors.Is(err, Damaged) {
			t.Errorf("%s gave %v", script[:n], err)
		}
	}
}

func TestLongBoardsFillATableToo(t *testing.T) {
	var table Table
	long := Place{strings.Repeat("x", MaxText), 1}
	if first, second := table.Set(long, 1), table.Set(Place{"y", 1}, 1); first != nil || !errors.Is(second, ErrFull) || table.Set(long, 2) != nil {
		t.Error(first, second)
	}
}
