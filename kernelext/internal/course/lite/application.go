package lite

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
)

// A Wheel is one release of a Python package.
type Wheel struct{ Name, Version, SHA256 string }

// The releases that [Application] reads. The extension is written for exactly these.
var (
	Core    = Wheel{"jupyterlite_core", "0.8.6", "2c77f7ca2a667e5404800632abedbc83d3edb9cc73303aa357016138e94e7aaa"}
	Spanish = Wheel{"jupyterlab_language_pack_es_es", "4.5.post3", "8b315de006bc48d5798988cff6141f00694e411265011ea21570b4f459070381"}
)

func (w Wheel) licences() string { return w.Name + "-" + w.Version + ".dist-info/licenses/" }

// Application returns JupyterLite, set up for the course, from the contents of the two wheels.
func Application(core, spanish []byte) (Files, error) {
	release, err := Unzip(core)
	if err != nil {
		return nil, err
	}
	pack, err := Unzip(spanish)
	if err != nil {
		return nil, err
	}
	files, err := unpack(release[Core.Name+"/jupyterlite-app-"+Core.Version+".tgz"])
	if err != nil {
		return nil, err
	}
	files["licences/jupyterlite.txt"] = release[Core.licences()+"LICENSE"]
	files["licences/jupyterlab-spanish.txt"] = pack[Spanish.licences()+"LICENSE.txt"]
	files["build/schemas/all_federated.json"] = []byte("[]")
	return files, cmp.Or(creditLibraries(files), configure(files), translate(files, pack))
}

func unpack(tarball []byte) (Files, error) {
	plain, err := gzip.NewReader(bytes.NewReader(tarball))
	if err != nil {
		return nil, err
	}
	files, archive := Files{}, tar.NewReader(plain)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		if name := strings.TrimPrefix(header.Name, "package/"); header.Typeflag == tar.TypeReg && needed(name) {
			if files[name], err = io.ReadAll(archive); err != nil {
				return nil, err
			}
		}
	}
}

// needed leaves out the applications other than "lab", source maps, fonts in formats
// that no browser asks for, and the pages that the folder "root" has its own of.
func needed(name string) bool {
	switch folder, file := path.Split(name); {
	case path.Ext(file) == ".map", strings.HasPrefix(file, "fa-") && path.Ext(file) != ".woff2":
		return false
	case folder == "", folder == "lab/":
		return slices.Contains([]string{"config-utils.js", "jupyter-lite.json", "jupyter-lite.ipynb"}, file)
	default:
		return slices.Contains([]string{"build/", "build/lab/", "build/schemas/", "lab/tree/", "lab/workspaces/"}, folder) || strings.HasPrefix(folder, "build/themes/")
	}
}

// creditLibraries makes a readable page of JupyterLite's list of the work that is in it.
func creditLibraries(files Files) error {
	const name = "build/third-party-licenses.json"
	var list struct {
		Packages []struct{ Name, VersionInfo, LicenseID, ExtractedText string }
	}
	err := json.Unmarshal(files[name], &list)
	text := []byte("\ufeffJupyterLite includes the following work, under the terms given with each.\n")
	for _, p := range list.Packages {
		text = fmt.Appendf(text, "\n======== %s %s: %s ========\n\n%s\n", p.Name, p.VersionInfo, p.LicenseID, p.ExtractedText)
	}
	delete(files, name)
	files["licences/jupyterlite-libraries.txt"] = text
	return err
}

// configure names our extension and the students' files in JupyterLite's configuration.
func configure(files Files) error {
	var config struct {
		Version int            `json:"jupyter-lite-schema-version"`
		Data    map[string]any `json:"jupyter-config-data"`
	}
	if err := json.Unmarshal(files["jupyter-lite.json"], &config); err != nil {
		return err
	}
	config.Data["appName"] = "SAMUEL"
	config.Data["faviconUrl"] = "./samuel/icon.svg"
	config.Data["defaultKernelName"] = "gonb"
	config.Data["contentsAllJsonFile"] = contentsIndex
	config.Data["federated_extensions"] = []map[string]string{{"name": "samuel", "load": "static/remoteEntry.js", "extension": "./extension"}}
	return files.addJSON("jupyter-lite.json", config)
}

// translate writes the answers that a Jupyter server would give about its language packs.
func translate(files, pack Files) error {
	type object = map[string]any
	answer := func(name string, data object) error {
		return files.addJSON("api/translations/"+name+".json", object{"data": data, "message": ""})
	}
	return cmp.Or(
		answer("all", object{
			"en":    object{"displayName": "English", "nativeName": "English"},
			"es_ES": object{"displayName": "Spanish (Spain)", "nativeName": "Español (España)"},
		}),
		answer("en", object{}),
		answer("es_ES", object{"jupyterlab": json.RawMessage(pack["jupyterlab_language_pack_es_ES/locale/es_ES/LC_MESSAGES/jupyterlab.json"])}),
	)
}
