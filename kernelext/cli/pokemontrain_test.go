package cli_test

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
)

func contents(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// killAt starts samuel, and once it has said a phrase calls meanwhile and kills it. It returns what it said.
func killAt(t *testing.T, folder string, args []string, phrase string, meanwhile func()) (said string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "samuel", append(args, "--lang", "en")...)
	cmd.Dir = folder
	stderr, err := cmd.StderrPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("samuel did not start:", err)
	}
	for lines := bufio.NewScanner(stderr); !strings.Contains(said, phrase) && lines.Scan(); {
		said += lines.Text() + "\n"
	}
	meanwhile()
	_, _ = cmd.Process.Kill(), cmd.Wait() // how it ended is of no interest
	if !strings.Contains(said, phrase) {
		t.Fatalf("samuel said %q, and not %q", said, phrase)
	}
	return said
}

func TestTrainingThatIsKilledEndsWithTheSameWeights(t *testing.T) {
	folder := t.TempDir()
	train := func(dir string, more ...string) []string {
		const plan = "pokemon train --width 4 --games 3 --nodes 10 --steps 10 --round-games 2 --round-nodes 10 --round-steps 10 --jobs 2 --dir "
		return slices.Clip(append(strings.Fields(plan+dir), more...))
	}
	_, seed, _ := strings.Cut(killAt(t, folder, train("cut"), "rule-based bot plays", func() {}), "--seed ")
	seed, _, _ = strings.Cut(seed, ".")
	killAt(t, folder, train("cut"), "Step 3,", func() {})
	killAt(t, folder, train("cut", "--seed", seed), "Round 1 of 1", func() {})
	for _, args := range [][]string{train("cut"), train("whole", "--seed", seed)} {
		if _, complaints, status := samuel(t, folder, args...); status != 0 {
			t.Fatal(complaints)
		}
	}
	for _, name := range []string{"net.weights", "curves.html"} {
		if !bytes.Equal(contents(t, folder, "cut", name), contents(t, folder, "whole", name)) {
			t.Errorf("with --seed %s, %s differs", seed, name)
		}
	}
}

func TestASecondRunInAFolderIsRefused(t *testing.T) {
	folder, args := t.TempDir(), slices.Clip(strings.Fields("pokemon train --dir run --games 1000 --buffer 1000 --jobs 1"))
	killAt(t, folder, args, "Training in run", func() {
		if _, complaints, status := samuel(t, folder, args...); status != 2 || !strings.Contains(complaints, "Another run is training in run") {
			t.Errorf("status %d: %s", status, complaints)
		}
	})
}

func TestSelfPlayUnderShowdownLabelsBothSides(t *testing.T) {
	folder := t.TempDir()
	t.Setenv(showdown.FolderVariable, showdowntest.Need(t).Folder)
	args := strings.Fields("pokemon train --dir run --referee showdown --seed 1 --width 4 --games 2 --nodes 10 --steps 1 --rounds 0")
	if _, complaints, status := samuel(t, folder, args...); status != 0 {
		t.Fatal(complaints)
	}
	examples, err := learn.ReadExamples(bytes.NewReader(contents(t, folder, "run", "games-0000000.examples")))
	sides := map[[2]int]bool{}
	for _, e := range examples {
		if sides[[2]int{int(e.Game), int(e.Result)}] = true; e.Result == 0 || slices.Max(e.Policy[:]) == 0 {
			t.Fatalf("an example has the result %d and the policy %v", e.Result, e.Policy)
		}
	}
	if err != nil || len(sides) != 4 {
		t.Errorf("two games gave %v: %v", sides, err)
	}
}
