package install

import (
	"context"
	"io/fs"
	"maps"
	"os"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
)

// CarriedKit is where the program carries a kit. The file is empty, except in a teacher's release archive.
const CarriedKit = "kernelext/internal/install/packkit/kit.zip"

func (l *Launcher) carriesKit() bool {
	info, err := fs.Stat(l.Shipped, CarriedKit)
	return err == nil && info.Size() > 0
}

// Kit returns what a site that runs in the browser needs besides its lessons: JupyterLite,
// and the kernel's module. Unless the program carries them, they are got once and kept in the home.
func (l *Launcher) Kit(ctx context.Context) (lite.Files, error) {
	if l.carriesKit() {
		packed, err := fs.ReadFile(l.Shipped, CarriedKit)
		if err != nil {
			return nil, err
		}
		return lite.Unzip(packed)
	}
	core, spanish, err := l.needWheels(ctx)
	if err != nil {
		return nil, err
	}
	kernel, err := l.needModule(ctx)
	if err != nil {
		return nil, err
	}
	kit, err := lite.Application(core, spanish)
	if err != nil {
		return nil, err
	}
	maps.Copy(kit, kernel)
	return kit, nil
}

// CheckKit says whether [Launcher.Kit] has all it needs already.
func (l *Launcher) CheckKit() Check {
	c := Check{Name: "browser", Found: true, Version: "JupyterLite " + lite.Core.Version, Path: l.Program}
	if l.carriesKit() {
		return c
	}
	sources, err := l.moduleSources()
	if err == nil {
		_, err = os.Stat(l.moduleFile(sources))
	}
	if c.Path = l.path(browserFolder); err == nil && l.keptWheel(lite.Core) != nil && l.keptWheel(lite.Spanish) != nil {
		return c
	}
	return Check{Name: c.Name, Advice: l.Lang.Text("lite.advice")}
}

// browserFolder is the folder of the home that holds the parts of a kit.
const browserFolder = "browser"

// scratch makes a folder in the home for work that gets its place only when it is whole.
func (l *Launcher) scratch() (folder string, remove func(), err error) {
	folder, err = os.MkdirTemp(l.Home, runPrefix)
	return folder, func() { _ = os.RemoveAll(folder) }, err
}
