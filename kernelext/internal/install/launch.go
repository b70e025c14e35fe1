// Package install sets a machine up for the course and starts JupyterLab on it.
// Whatever it installs goes in one folder of the product's own, its home:
//
//	versions/HASH/  a copy of this program, and the sources that GoNB compiles cells against
//	jupyterlab/     JupyterLab, if the machine had none
//	spanish/        JupyterLab's Spanish language pack
//	gonb/VERSION/   GoNB and goimports, if the machine had none
//	browser/        JupyterLite's release, and the kernel compiled for it
//	showdown/       Pokémon Showdown, which package showdown installs
//	journals/       the games of each "pokemon eval" that was cut short
//	settings/       what the student changes in JupyterLab
//	run-*/          the kernelspecs of a JupyterLab, while it runs
//	hub/            under JupyterHub, the kernelspecs and the kernels' sockets
//	logs/           what Jupyter and the installers printed
package install

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Launcher does the setting up for one user.
type Launcher struct {
	// Home is the product's folder, as an absolute path.
	Home string
	// Shipped holds the repository's files, under their paths in it.
	Shipped fs.FS
	// Program is the executable that kernels and workers are copies of.
	Program string
	Lang    message.Lang
	// Progress hears what is being done. If it is a terminal, long steps show a clock.
	Progress io.Writer
}

// New returns a launcher for the running program, at home in $SAMUEL_HOME or
// else in the user's data folder.
func New(shipped fs.FS, lang message.Lang, progress io.Writer) (*Launcher, error) {
	home, err := Home()
	if err != nil {
		return nil, err
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return &Launcher{Home: home, Shipped: shipped, Program: program, Lang: lang, Progress: progress}, nil
}

// Home returns the product's folder, which may not exist yet.
func Home() (string, error) {
	if dir := os.Getenv("SAMUEL_HOME"); dir != "" {
		return filepath.Abs(dir)
	}
	data, err := dataFolder()
	if err != nil {
		return "", message.Failure("launch.no-home")
	}
	return filepath.Join(data, "samuel"), nil
}

func dataFolder() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // LocalAppData, which a school's roaming profiles do not copy
	case "darwin":
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	dir, err := os.UserHomeDir()
	return filepath.Join(dir, ".local", "share"), err
}

func (l *Launcher) path(parts ...string) string {
	return filepath.Join(l.Home, filepath.Join(parts...))
}

// exe returns the name of a program's file on this system.
func exe(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// foldersIn returns the paths of the folders in one that may not exist.
func foldersIn(parent string) (folders []string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if entry.IsDir() {
			folders = append(folders, filepath.Join(parent, entry.Name()))
		}
	}
	return folders
}
