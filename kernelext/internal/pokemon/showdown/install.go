// Package showdown runs the real Pokémon Showdown, as the referee of battles and the judge of teams.
//
// An [Installer] finds the npm package or fetches it. Its [Installation] runs a script against the
// package in a Node.js [Process], and a [Referee] is such a process that plays battles.
package showdown

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Version is the release of Showdown that the dex and the battle model follow.
const Version = "0.11.11"

// FolderVariable names the environment variable that points at a copy of the package.
const FolderVariable = "SAMUEL_SHOWDOWN"

const (
	packageName = "pokemon-showdown"
	oldestNode  = 18
	// Showdown's server needs source-map-support, but lists it among the optional packages, which are left out.
	manifest = `{"private": true, "dependencies": {"` + packageName + `": "` + Version + `", "source-map-support": "0.5.21"}}`
)

// An Installation is a copy of Showdown and the Node.js that runs it.
type Installation struct {
	// Node is the program, and Folder the one that holds Showdown's package.json.
	Node, Folder string
}

// An Installer finds or fetches Showdown.
type Installer struct {
	// Home is the product's folder. Without one, only $SAMUEL_SHOWDOWN can supply a copy.
	Home string
	// Announce, unless nil, is told of a download before it begins, as a key of the catalogue and its arguments.
	Announce func(key message.Key, args ...any)
}

// Find returns the copy that $SAMUEL_SHOWDOWN names, or else the product's own. It installs nothing.
func (i Installer) Find(ctx context.Context) (Installation, error) {
	node, _, err := findNode(ctx)
	if err != nil {
		return Installation{}, err
	}
	folder, err := i.findPackage()
	return Installation{node, folder}, err
}

// Need is [Installer.Find], but installs the product's copy if it is missing.
func (i Installer) Need(ctx context.Context) (Installation, error) {
	found, err := i.Find(ctx)
	if message.KeyOf(err) != "showdown.absent" {
		return found, err
	}
	if err := i.install(ctx); err != nil {
		return Installation{}, cmp.Or(ctx.Err(), err)
	}
	return i.Find(ctx)
}

// A Finding is about Node.js or Showdown.
type Finding struct {
	Name          string
	Found         bool
	Version, Path string
	// Advice says how to get one that is missing.
	Advice string
}

// Examine says whether Node.js and Showdown are there, for "samuel doctor".
func (i Installer) Examine(ctx context.Context, lang message.Lang) []Finding {
	check := func(name, path, version string, err error) Finding {
		if err != nil {
			return Finding{Name: name, Advice: lang.Explain(err)}
		}
		return Finding{Name: name, Found: true, Path: path, Version: version}
	}
	node, version, noNode := findNode(ctx)
	folder, noPackage := i.findPackage()
	return []Finding{check("node", node, version, noNode), check("showdown", folder, Version, noPackage)}
}

func findNode(ctx context.Context) (path, version string, err error) {
	if path, err = exec.LookPath("node"); err != nil {
		return "", "", message.Failure("showdown.no-node", oldestNode)
	}
	printed, err := process.Command(ctx, path, "--version").CombinedOutput()
	if err != nil {
		return "", "", cmp.Or(ctx.Err(), message.Failure("showdown.bad-node", path, complaint(string(printed), err)))
	}
	version = strings.TrimSpace(string(printed))
	var major int
	if _, err := fmt.Sscanf(version, "v%d", &major); err == nil && major < oldestNode {
		return "", "", message.Failure("showdown.old-node", version, oldestNode)
	}
	return path, version, nil
}

// prefix is the folder in which npm installs the product's copy.
func (i Installer) prefix() (string, error) {
	if i.Home == "" {
		return "", message.Failure("launch.no-home")
	}
	return filepath.Join(i.Home, "showdown", Version), nil
}

func packageIn(prefix string) string { return filepath.Join(prefix, "node_modules", packageName) }

func (i Installer) findPackage() (string, error) {
	if given := os.Getenv(FolderVariable); given != "" {
		return givenPackage(given)
	}
	prefix, err := i.prefix()
	if err == nil && versionOf(packageIn(prefix)) != Version {
		err = message.Failure("showdown.absent", Version)
	}
	return packageIn(prefix), err
}

// givenPackage takes the package's own folder, or the one in which npm was run.
func givenPackage(given string) (string, error) {
	for _, folder := range []string{given, packageIn(given)} {
		switch version := versionOf(folder); version {
		case "":
		case Version:
			return filepath.Abs(folder)
		default:
			return "", message.Refusal("showdown.other-version", FolderVariable, given, version, Version)
		}
	}
	return "", message.Refusal("showdown.not-there", FolderVariable, given)
}

// versionOf returns the version of the built Showdown in a folder, or "" if there is none.
func versionOf(folder string) string {
	var p struct{ Name, Version string }
	data, _ := os.ReadFile(filepath.Join(folder, "package.json")) // no file is no JSON
	_, err := os.Stat(filepath.Join(folder, "dist", "sim", "index.js"))
	if err != nil || json.Unmarshal(data, &p) != nil || p.Name != packageName {
		return ""
	}
	return p.Version
}

// install has npm fill a folder of its own, and gives that the final name only when it is whole.
// So an interruption leaves nothing that looks installed, and of several at once the first wins.
func (i Installer) install(ctx context.Context) error {
	npm, err := exec.LookPath("npm")
	if err != nil {
		return message.Failure("showdown.no-npm", FolderVariable)
	}
	prefix, err := i.prefix()
	if err != nil {
		return err
	}
	scratch, err := newScratch(filepath.Dir(prefix))
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // or else a later installation sweeps it away
	if err := os.WriteFile(filepath.Join(scratch, "package.json"), []byte(manifest), 0o644); err != nil {
		return err
	}
	if i.Announce != nil {
		i.Announce("showdown.installing", Version, prefix)
	}
	cmd := process.Command(ctx, npm, "install", "--ignore-scripts", "--omit=optional", "--no-audit", "--no-fund", "--loglevel=error")
	cmd.Dir = scratch
	if printed, err := cmd.CombinedOutput(); err != nil || versionOf(packageIn(scratch)) != Version {
		return message.Failure("showdown.install-failed", complaint(string(printed), err), FolderVariable)
	}
	return publish(scratch, prefix)
}

// newScratch makes a folder to install in, and sweeps away those that killed installations left.
func newScratch(parent string) (string, error) {
	const name, abandonedAfter = "installing-", 6 * time.Hour
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return "", err
	}
	entries, _ := os.ReadDir(parent) // sweeping is a courtesy
	for _, e := range entries {
		if info, err := e.Info(); err == nil && strings.HasPrefix(e.Name(), name) && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.RemoveAll(filepath.Join(parent, e.Name()))
		}
	}
	scratch, err := os.MkdirTemp(parent, name)
	if err != nil {
		return "", err
	}
	return scratch, os.Chmod(scratch, 0o755) // a school may share one copy among its users
}

// publish renames scratch to prefix, unless a good copy is there. A damaged one is replaced.
func publish(scratch, prefix string) error {
	if os.Rename(scratch, prefix) == nil || versionOf(packageIn(prefix)) == Version {
		return nil
	}
	if err := os.RemoveAll(prefix); err != nil {
		return err
	}
	if err := os.Rename(scratch, prefix); err != nil && versionOf(packageIn(prefix)) != Version {
		return err
	}
	return nil
}

// complaint picks from a failed program's output the line that says why.
func complaint(printed string, exit error) string {
	const longest = 200
	// npm begins every line with "npm error", and its first ones give only codes.
	code := regexp.MustCompile(`^npm \S+ (code|errno|syscall) `)
	cause := regexp.MustCompile(`^npm (error|ERR!) \S|^\w*Error\b|FATAL`)
	for line := range strings.Lines(printed) {
		if cause.MatchString(line) && !code.MatchString(line) {
			return strings.TrimSuffix(fmt.Sprintf("%.*s", longest, strings.TrimSpace(line)), ".")
		}
	}
	if exit == nil {
		return "exit status 0"
	}
	return exit.Error()
}
