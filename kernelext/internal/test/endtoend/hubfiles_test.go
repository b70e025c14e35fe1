//go:build linux

package endtoend

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

// TestHubChartValues also checks the values against the chart's schema if
// $SAMUEL_CHART_SCHEMA names its values.schema.yaml, with its values.yaml beside it.
func TestHubChartValues(t *testing.T) {
	check := exec.Command(testtool.Python(t), "testdata/hub_values.py", hubFiles+"values.yaml")
	if schema := os.Getenv("SAMUEL_CHART_SCHEMA"); schema != "" {
		check.Args = append(check.Args, schema)
	} else {
		t.Log("SAMUEL_CHART_SCHEMA is not set, so the chart's schema is left out")
	}
	var values struct {
		Hub        struct{ Config map[string]map[string]any }
		Singleuser struct {
			Cmd     []string
			Storage struct{ HomeMountPath string }
		}
	}
	if err := json.Unmarshal(output(t, check), &values); err != nil {
		t.Fatal(err)
	}
	if class := values.Hub.Config["JupyterHub"]["authenticator_class"]; class == nil || class == "dummy" {
		t.Error("any password would do")
	}
	command, volume := values.Singleuser.Cmd, values.Singleuser.Storage.HomeMountPath
	if !slices.ContainsFunc(command, func(arg string) bool { return strings.HasPrefix(arg, "--dir="+volume+"/") }) {
		t.Errorf("%q keeps the student's work off the volume, %s", command, volume)
	}
	// The command gets past its flags, as far as finding that no hub started it.
	if out, _ := samuel(t, command[1:]...).CombinedOutput(); !strings.Contains(string(out), "Only JupyterHub") {
		t.Errorf("%q: %s", command, out)
	}
}

// addUsers runs the script on a machine whose account tools only note their calls, and where ben exists.
func addUsers(t *testing.T, list string) (printed, calls string, err error) {
	dir := t.TempDir()
	for name, script := range map[string]string{
		"groupadd": "", "useradd": `echo "useradd $*" >>calls`, "chpasswd": "cat >>calls", "getent": `[ "$2" = ben ]`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	write(t, filepath.Join(dir, "class.txt"), list)
	write(t, filepath.Join(dir, "calls"), "")
	cmd := exec.Command(must(filepath.Abs(hubFiles+"add-users.sh")), "students", "class.txt")
	cmd.Dir, cmd.Env, cmd.Stderr = dir, []string{"PATH=" + dir + ":/usr/bin:/bin"}, t.Output()
	out, err := cmd.Output()
	return string(out), string(must(os.ReadFile(filepath.Join(dir, "calls")))), err
}

func TestHubAddsOnlyNewUsers(t *testing.T) {
	printed, calls, err := addUsers(t, "\ufeffana\r\n\r\nben\r\ncruz-2")
	slips := regexp.MustCompile(`^ana\t(\S{14})\ncruz-2\t(\S{14})\n$`).FindStringSubmatch(printed)
	if err != nil || slips == nil || slips[1] == slips[2] {
		t.Fatalf("%v: %q", err, printed)
	}
	for _, want := range []string{"HOME_MODE=0700", "samuel-students ana\nana:" + slips[1], "samuel-students cruz-2\ncruz-2:" + slips[2]} {
		if !strings.Contains(calls, want) {
			t.Errorf("the calls lack %q:\n%s", want, calls)
		}
	}
	if strings.Contains(calls, " ben\n") || strings.Contains(calls, "ben:") {
		t.Errorf("Ben's account was changed:\n%s", calls)
	}
	if _, calls, err := addUsers(t, "ana\nJosé Luis\n"); err == nil || calls != "" {
		t.Errorf("a list with a bad name: %v\n%s", err, calls)
	}
}
