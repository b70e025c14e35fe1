package install

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	// startTime allows for a slow machine whose antivirus reads every file of Python's.
	startTime = 3 * time.Minute
	// stopTime is how long Jupyter has to stop its kernels.
	stopTime = 15 * time.Second
)

// A server is what a running Jupyter says of itself, in a file in its runtime folder.
type server struct {
	Port  int
	Token string
}

func (s server) address(page string) string {
	return fmt.Sprintf("http://127.0.0.1:%d%s?token=%s", s.Port, page, url.QueryEscape(s.Token))
}

// call reports whether Jupyter granted a request.
func (s server) call(method, page string) bool {
	request, err := http.NewRequest(method, s.address(page), nil)
	if err != nil {
		return false
	}
	client := http.Client{Timeout: 5 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

// answering returns the server of a runtime folder, once it takes requests.
func answering(runtimeDir string) (s server, ok bool) {
	entries, _ := os.ReadDir(runtimeDir)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, "jpserver-") && strings.HasSuffix(name, ".json") {
			data, err := os.ReadFile(filepath.Join(runtimeDir, name))
			ok = err == nil && json.Unmarshal(data, &s) == nil && s.call(http.MethodGet, "/api/status")
		}
	}
	return s, ok
}

// serve runs Jupyter, and does not return before it has ended.
func (l *Launcher) serve(ctx context.Context, cmd *exec.Cmd, runtimeDir string, ready func(server)) error {
	log, err := l.openLog("jupyter")
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return message.Failure("launch.lab.died", err.Error(), log.Name())
	}
	alive, ended := context.WithCancelCause(context.Background())
	go func() { ended(cmd.Wait()) }()

	s, err := l.await(ctx, alive, runtimeDir)
	if err == nil {
		ready(s)
		select {
		case <-ctx.Done():
		case <-alive.Done():
		}
	}
	if alive.Err() == nil {
		stop(alive, cmd.Process, s)
	} else if exit, crashed := errors.AsType[*exec.ExitError](context.Cause(alive)); crashed || err != nil {
		printed, _ := os.ReadFile(log.Name())
		if crashed {
			err = exit
		}
		return message.Failure("launch.lab.died", complaint(string(printed), err), log.Name())
	}
	return err
}

func (l *Launcher) await(ctx, alive context.Context, runtimeDir string) (server, error) {
	defer l.begin("launch.lab.starting")()
	for limit := time.After(startTime); ; {
		select {
		case <-ctx.Done():
			return server{}, ctx.Err()
		case <-alive.Done():
			return server{}, os.ErrProcessDone
		case <-limit:
			return server{}, message.Failure("launch.lab.slow", l.path("logs", "jupyter.log"))
		case <-time.After(50 * time.Millisecond):
		}
		if s, ok := answering(runtimeDir); ok && s.Token == "" {
			return s, message.Failure("launch.lab.no-token")
		} else if ok {
			return s, nil
		}
	}
}

// stop asks through the API, which unlike a signal lets Jupyter end its kernels on Windows too.
func stop(alive context.Context, process *os.Process, s server) {
	if s.Token != "" && s.call(http.MethodPost, "/api/shutdown") {
		select {
		case <-alive.Done():
		case <-time.After(stopTime):
		}
	}
	_ = process.Kill() // it has usually ended by now
	<-alive.Done()
}
