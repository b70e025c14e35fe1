package launch

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/message"
)

// LabOptions say how JupyterLab is started.
type LabOptions struct {
	// Dir is the student's folder, which gets the lessons.
	Dir    string
	Kernel Kernel
	// Port, if 0, is Jupyter's usual one or else any that is free.
	Port int
	// Browser has Jupyter open the page.
	Browser bool
	// Ready is called once the page can be opened. The address has the token in it.
	Ready func(address string, running Kernel)
}

const usualPort = 8888

// Lab sets up what is missing, and runs JupyterLab until ctx is done or it is
// shut down from its menu. Once it is ready, neither is an error.
func (l *Launcher) Lab(ctx context.Context, o LabOptions) error {
	// A port that will not do is refused before minutes go on installing.
	if _, err := choosePort(o.Port); err != nil {
		return err
	}
	dir, err := filepath.Abs(o.Dir)
	if err != nil {
		return err
	}
	if added, err := l.handOut(dir); err != nil {
		return err
	} else if added > 0 {
		l.say("launch.lab.copied", added, dir)
	}
	j, err := l.needJupyter(ctx)
	if err != nil {
		return err
	}
	specs, err := l.prepare(ctx, o.Kernel)
	if err != nil {
		return err
	}
	running, specs := forLessons(specs)

	// Each run has a folder of its own, so that two can differ in kernel or language.
	run, err := os.MkdirTemp(l.Home, "run-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(run) }()
	if err := configure(run, specs); err != nil {
		return err
	}
	port, err := choosePort(o.Port)
	if err != nil {
		return err
	}
	page := l.welcome()
	folderID := sha256.Sum256([]byte(dir))
	env := append(j.env,
		searchPath("JUPYTER_PATH", run), searchPath("JUPYTER_CONFIG_PATH", run), "JUPYTER_RUNTIME_DIR="+run,
		"JUPYTER_CONFIG_DIR="+l.path("settings"),
		// The open tabs are remembered for each folder, as they mean nothing in another.
		"JUPYTERLAB_WORKSPACES_DIR="+l.path("settings", "workspaces", fmt.Sprintf("%x", folderID[:6])),
	)
	cmd := command(context.WithoutCancel(ctx), env, j.program, labFlags(page, port, o.Browser)...)
	cmd.Dir = dir
	return l.serve(ctx, cmd, run, func(s server) { o.Ready(s.address(page), running) })
}

func (l *Launcher) welcome() string { return "/lab/tree/" + string(l.Lang) + "/00-welcome.ipynb" }

// forLessons gives the built-in kernel GoNB's name where GoNB is absent, since
// the lessons ask for that. Two entries for one kernel would only puzzle.
func forLessons(specs map[Kernel]spec) (running Kernel, offered map[Kernel]spec) {
	if _, found := specs[GoNB]; found {
		return GoNB, specs
	}
	return BuiltIn, map[Kernel]spec{GoNB: specs[BuiltIn]}
}

// labFlags are the settings that no configuration file may change.
func labFlags(page string, port int, browser bool) []string {
	return append(courseFlags(page),
		"--ServerApp.ip=127.0.0.1", "--ServerApp.port="+strconv.Itoa(port), "--ServerApp.port_retries=0",
		"--ServerApp.base_url=/", "--ServerApp.root_dir=.", "--ServerApp.allow_root=True",
		"--ServerApp.open_browser="+strconv.FormatBool(browser), "--LabApp.open_browser="+strconv.FormatBool(browser),
	)
}

// courseFlags are the settings that hold under a hub too.
func courseFlags(page string) []string {
	return []string{
		"--LabApp.default_url=" + page, "--MappingKernelManager.default_kernel_name=" + string(GoNB),
		// These three are all that JupyterLab asks of the internet by itself.
		"--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
		"--LabApp.extension_manager=readonly",
		// Looking for language servers takes seconds, and no lesson uses one.
		"--LanguageServerManager.autodetect=False",
	}
}

// configure writes the kernelspecs, and the defaults that suit Go and beginners.
// A student can still change those in the Settings menu.
func configure(folder string, specs map[Kernel]spec) error {
	for k, s := range specs {
		if err := writeJSON(specFile(folder, k), s); err != nil {
			return err
		}
	}
	type object = map[string]any
	return writeJSON(filepath.Join(folder, "labconfig", "default_setting_overrides.json"), object{
		"@jupyterlab/apputils-extension:notification":   object{"fetchNews": "false", "checkForUpdates": false},
		"@jupyterlab/extensionmanager-extension:plugin": object{"enabled": false},
		"@jupyterlab/codemirror-extension:plugin":       object{"defaultConfig": object{"indentUnit": "Tab"}},
		"@jupyterlab/docmanager-extension:plugin":       object{"autosaveInterval": 20},
		"@jupyterlab/notebook-extension:tracker": object{
			"codeCellConfig":   object{"lineNumbers": true}, // errors name a line
			"maxNumberOutputs": 1000,                        // not 0, which in some versions hides them all
			// A board that waits for a click needs its input box to be in the page.
			"windowingMode": "none",
		},
	})
}

func choosePort(wanted int) (int, error) {
	if wanted < 0 || wanted > 65535 {
		return 0, message.Refusal("launch.port.range", strconv.Itoa(wanted))
	}
	candidates := []int{wanted}
	if wanted == 0 {
		candidates = []int{usualPort, 0}
	}
	for _, port := range candidates {
		if listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port}); err == nil {
			return listener.Addr().(*net.TCPAddr).Port, listener.Close()
		}
	}
	return 0, message.Refusal("launch.port.taken", strconv.Itoa(wanted))
}
