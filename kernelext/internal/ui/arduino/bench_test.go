package arduino_test

import (
	"bufio"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/arduino"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const memory = 2048 // bytes of RAM in an Uno

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sketch(t *testing.T, lang message.Lang) string {
	name := map[message.Lang]string{message.English: "tictactoe", message.Spanish: "tres_en_raya"}[lang]
	text, err := os.ReadFile(filepath.Join("../../../../scripts/arduino", name, name+".ino"))
	check(t, err)
	return string(text)
}

// A workshop compiles sketches, all in one folder so that the Arduino core is built once.
type workshop struct{ dir, builder, bench string }

func newWorkshop(t *testing.T) workshop {
	testtool.Find(t, "avr-gcc")
	w := workshop{dir: t.TempDir(), builder: testtool.Find(t, "arduino-builder")}
	for name, path := range map[string]string{"arduino-core-avr": "/usr/share/arduino/hardware/arduino", "libsimavr-dev": "/usr/include/simavr"} {
		if _, err := os.Stat(path); err != nil {
			testtool.Missing(t, name)
		}
	}
	w.bench = filepath.Join(w.dir, "bench")
	run(t, testtool.Find(t, "gcc"), "-O2", "-Wall", "-Werror", "-o", w.bench, "testdata/bench.c", "-lsimavr")
	check(t, os.Mkdir(filepath.Join(w.dir, "build"), 0o700))
	check(t, os.Mkdir(filepath.Join(w.dir, "sketch"), 0o700))
	return w
}

func run(t *testing.T, program string, args ...string) {
	t.Helper()
	if out, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
}

// A firmware is a compiled sketch.
type firmware struct {
	bench, elf string
	lang       message.Lang
	switches   arduino.Switches
}

// compile turns switches on as a student does, by uncommenting them.
func (w workshop) compile(t *testing.T, lang message.Lang, switches ...string) firmware {
	text, source := sketch(t, lang), filepath.Join(w.dir, "sketch", "sketch.ino")
	for _, name := range switches {
		text = strings.Replace(text, "// #define "+name, "#define "+name, 1)
	}
	check(t, os.WriteFile(source, []byte(text), 0o600))
	run(t, w.builder, "-compile", "-fqbn", "arduino:avr:uno", "-tools", "/usr/bin",
		"-hardware", "/usr/share/arduino/hardware", "-hardware", "/usr/share/arduino-builder",
		"-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__", "-build-path", filepath.Join(w.dir, "build"), source)
	on, err := arduino.ParseSwitches(switches...)
	check(t, err)
	f := firmware{w.bench, filepath.Join(t.TempDir(), "sketch.elf"), lang, on}
	check(t, os.Rename(filepath.Join(w.dir, "build", "sketch.ino.elf"), f.elf))
	return f
}

// An uno is the simulator, running a firmware.
type uno struct {
	t   *testing.T
	in  io.Writer
	out *bufio.Scanner
}

func (f firmware) plugIn(t *testing.T, noise int) uno {
	cmd := exec.Command(f.bench, f.elf, strconv.Itoa(noise))
	cmd.Stderr = os.Stderr
	in, err := cmd.StdinPipe()
	check(t, err)
	out, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() {
		check(t, in.Close())
		_, _ = io.Copy(io.Discard, out) // what a failed test left unread
		check(t, cmd.Wait())
	})
	return uno{t, in, bufio.NewScanner(out)}
}

// A response is all that the sketch did after a command.
type response struct {
	serial string
	frames [][9]arduino.Light
	// delay is the simulated time up to the last frame.
	delay       time.Duration
	data, stack int
}

// do sends one of the commands of testdata/bench.c.
func (u uno) do(format string, args ...any) (r response) {
	u.t.Helper()
	_, err := fmt.Fprintf(u.in, format+"\n", args...)
	check(u.t, err)
	for u.out.Scan() {
		event := strings.Fields(u.out.Text())
		number := func(i int) int {
			n, err := strconv.Atoi(event[i])
			check(u.t, err)
			return n
		}
		switch event[0] {
		case "serial":
			r.serial += string(rune(number(1)))
		case "lights":
			r.delay, r.frames = time.Duration(number(1))*time.Microsecond, append(r.frames, u.lights(event[2]))
		case "done":
			r.serial, r.data, r.stack = strings.ReplaceAll(r.serial, "\r\n", "\n"), number(1), number(2)
			if r.data+r.stack >= memory {
				u.t.Fatalf("the stack has reached the %d bytes of data", r.data)
			}
			return r
		default:
			u.t.Fatal(u.out.Text())
		}
	}
	u.t.Fatal("the simulator has stopped")
	return r
}

// lights reads a frame of green, red and blue bytes.
func (u uno) lights(frame string) (lights [9]arduino.Light) {
	grb, err := hex.DecodeString(frame)
	check(u.t, err)
	for i := range lights {
		green, red, blue := grb[3*i], grb[3*i+1], grb[3*i+2]
		switch dim := max(red, blue) < 16; {
		case green > 0 || red > 0 && blue > 0:
			u.t.Fatalf("light %d of %s is neither red nor blue", i+1, frame)
		case red > 0:
			lights[i] = arduino.Light{Colour: arduino.Red, Dim: dim}
		case blue > 0:
			lights[i] = arduino.Light{Colour: arduino.Blue, Dim: dim}
		}
	}
	return lights
}
