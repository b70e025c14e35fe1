package classroom_test

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/samuel/samuel/kernelext/internal/teach/classroom"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func command(data, address string) *exec.Cmd {
	return exec.Command(os.Args[0], "serve", "--lang", "en", "--data", data, "--addr", address)
}

// launch starts a server in a process of its own.
func launch(t testing.TB, data string) (url string, server *exec.Cmd) {
	server = command(data, "127.0.0.1:0")
	out, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		t.Fatal("the server did not start")
	}
	t.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	line, _ := bufio.NewReader(out).ReadString('\n')
	return regexp.MustCompile(`http://\S+`).FindString(line), server
}

func TestEveryAcknowledgedTrainingOutlivesAKill(t *testing.T) {
	data := t.TempDir()
	url, server := launch(t, data)
	var class sync.WaitGroup
	var total atomic.Int64
	clients, acknowledged := make([]*client, 6), make([]int, 6)
	for i := range clients {
		clients[i] = joined(t, url, fmt.Sprint("student ", i))
		class.Go(func() {
			for {
				if status, _ := clients[i].send("POST /api/train", `{"episodes": 100}`); status != 200 {
					return
				}
				acknowledged[i] += 100
				total.Add(1)
			}
		})
	}
	for total.Load() < 15 && !t.Failed() {
		time.Sleep(time.Millisecond)
	}
	for want, second := range map[string]*exec.Cmd{
		"Another server is using the folder": command(data, "127.0.0.1:0"),
		"is already in use":                  command(t.TempDir(), strings.TrimPrefix(url, "http://")),
	} {
		if out, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != 2 || !bytes.Contains(out, []byte(want)) || bytes.Count(out, []byte("\n")) != 1 {
			t.Errorf("a second server said %q", out)
		}
	}
	_, _ = server.Process.Kill(), server.Wait()
	class.Wait()
	url, _ = launch(t, data)
	for i, c := range clients {
		c.url = url
		if got := c.episodes(); got < acknowledged[i] || got > acknowledged[i]+100 {
			t.Errorf("student %d has %d games, and was told of %d", i, got, acknowledged[i])
		}
		c.want(200, "GET /api/agent", "", fmt.Sprintf(`"episodes":%d,`, c.episodes()))
		c.want(200, "POST /api/game", `{"starter": "agent"}`)
	}
}

func folderWith(t *testing.T, database []byte) (folder, path string) {
	folder = t.TempDir()
	path = filepath.Join(folder, "class.db")
	if err := os.WriteFile(path, database, 0o600); err != nil {
		t.Fatal(err)
	}
	return folder, path
}

// version1Cookie is that of Íñigo, the one student in testdata/v1.db.
const version1Cookie = "samuel_student=6HHFMTOD7NRCJCXOE3ZJ7QJUWD"

func version1(t *testing.T) []byte {
	data, err := os.ReadFile("testdata/v1.db")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAClassOfVersion1OpensWhole(t *testing.T) {
	folder, _ := folderWith(t, version1(t))
	url, class := serveFrom(t, folder)
	teacher := newClient(t, url)
	teacher.want(200, "GET "+class.TeacherPath(), "")
	teacher.want(200, "GET /class/class.csv", "", "1,Íñigo,Can be beaten,classic,20,")
	teacher.want(200, "POST /v1/train", `{"episodes": 0}`, `"total_episodes":3`)
	if _, reply := teacher.send("GET /api/views", "", "Cookie", version1Cookie); !strings.Contains(reply, "func Reward") || !strings.Contains(reply, "Games: 20 ") {
		t.Errorf("got %.300s", reply)
	}
}

func withVersion(t *testing.T, version string) []byte {
	_, path := folderWith(t, version1(t))
	db, err := bbolt.Open(path, 0o600, nil)
	if err != nil || db.Update(func(tx *bbolt.Tx) error { return tx.Bucket([]byte("class")).Put([]byte("version"), []byte(version)) }) != nil || db.Close() != nil {
		t.Fatal("the class could not be changed")
	}
	data, _ := os.ReadFile(path)
	return data
}

func TestADamagedOrNewerClassIsRefusedAndLeftAlone(t *testing.T) {
	for i, c := range []struct {
		data []byte
		want string
	}{
		{withVersion(t, "3"), "newer version"},
		{withVersion(t, ""), "damaged"},
		{[]byte("a shopping list"), "damaged"},
		{version1(t)[:9000], "damaged"},
		{append(version1(t)[:8192], bytes.Repeat([]byte{0xee}, 60_000)...), "damaged"},
	} {
		folder, path := folderWith(t, c.data)
		_, err := classroom.Open(classroom.Options{Data: folder})
		if after, _ := os.ReadFile(path); !message.Refused(err) || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) || !bytes.Equal(after, c.data) {
			t.Errorf("case %d: got %v", i, err)
		}
	}
}
