package host

import (
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

func TestABackgroundProcessHasALowPriority(t *testing.T) {
	var out strings.Builder
	cmd := exec.Command("nice")
	cmd.Stdout = &out
	if err := startLow(cmd); err != nil {
		t.Fatal(err)
	}
	err := cmd.Wait()
	if niceness, _ := strconv.Atoi(strings.TrimSpace(out.String())); err != nil || niceness < 10 {
		t.Errorf("its niceness is %q: %v", out.String(), err)
	}
}
