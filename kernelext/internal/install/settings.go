package install

import (
	"path/filepath"
	"strconv"
)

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
// A student can still change those in the Settings menu. It returns the variables
// that lead Jupyter to the folder.
func (l *Launcher) configure(folder string, specs map[Kernel]spec) (env []string, err error) {
	for k, s := range specs {
		if err := writeJSON(specFile(folder, k), s); err != nil {
			return nil, err
		}
	}
	type object = map[string]any
	locale, err := l.offerMenus(folder)
	if err != nil {
		return nil, err
	}
	env = []string{searchPath("JUPYTER_PATH", folder), searchPath("JUPYTER_CONFIG_PATH", folder), "JUPYTER_RUNTIME_DIR=" + folder}
	return env, writeJSON(filepath.Join(folder, "labconfig", "default_setting_overrides.json"), object{
		"@jupyterlab/apputils-extension:notification":   object{"fetchNews": "false", "checkForUpdates": false},
		"@jupyterlab/extensionmanager-extension:plugin": object{"enabled": false},
		"@jupyterlab/codemirror-extension:plugin":       object{"defaultConfig": object{"indentUnit": "Tab"}},
		"@jupyterlab/docmanager-extension:plugin":       object{"autosaveInterval": 20},
		"@jupyterlab/translation-extension:plugin":      object{"locale": locale},
		"@jupyterlab/notebook-extension:tracker": object{
			"codeCellConfig":   object{"lineNumbers": true}, // errors name a line
			"maxNumberOutputs": 1000,                        // not 0, which in some versions hides them all
			// A board that waits for a click needs its input box to be in the page.
			"windowingMode": "none",
		},
	})
}
