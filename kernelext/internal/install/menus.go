package install

import (
	_ "embed"
	"encoding/json"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/ui/menus"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

//go:embed menus.py
var menusScript []byte

// offerMenus writes, in a folder of Jupyter's configuration, what gives JupyterLab the course's words, and returns
// their locale. PYTHONPATH would reach the students' terminals too, and a Python started with -E ignores it.
func (l *Launcher) offerMenus(folder string) (locale string, err error) {
	list, locale, pack := "en.json", "en_GB", "" // JupyterLab looks up nothing for plain "en"
	if l.Lang == message.Spanish {
		list, locale, pack = "es.json", "es_ES", l.packFolder()
	}
	words, err := menus.Files.ReadFile(list)
	if err != nil {
		return "", err
	}
	if err := writeJSON(filepath.Join(folder, "menus.json"), map[string]any{"locale": locale, "pack": pack, "words": json.RawMessage(words)}); err != nil {
		return "", err
	}
	return locale, replace(filepath.Join(folder, "jupyter_server_config.py"), menusScript, 0o644)
}
