package classroom_test

import (
	"encoding/json"
	"net/http"
	neturl "net/url"
	"strings"
	"sync"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/teach/classroom"
)

func teacherOf(t testing.TB, url string, class *classroom.Class) *client {
	c := newClient(t, url)
	c.want(200, "GET "+class.TeacherPath(), "")
	return c
}

func (c *client) code() string {
	var reply struct{ Agent struct{ Code string } }
	_ = json.Unmarshal([]byte(c.want(200, "GET /api/status", "")), &reply) // a bad reply has been reported
	return reply.Agent.Code
}

func (c *client) id() string {
	var me struct{ ID string }
	_ = json.Unmarshal([]byte(c.want(200, "GET /work/me", "")), &me) // a bad reply has been reported
	return me.ID
}

func (c *client) cookies() []*http.Cookie {
	address, _ := neturl.Parse(c.url + "/")
	return c.Jar.Cookies(address)
}

func signedIn(t testing.TB, url, code string) *client {
	t.Helper()
	c := newClient(t, url)
	c.want(200, "POST /api/sign-in", quoted("code", code))
	return c
}

func TestACodeBringsAStudentBackAndSigningOutLeavesNothing(t *testing.T) {
	data := t.TempDir()
	url, _, stop := serveAt(t, data, "127.0.0.1:0")
	school := joined(t, url, "Ana")
	school.want(200, "POST /api/train", `{"episodes": 10}`)
	school.want(200, "PUT /work/file?path=a.txt&base=", "my notes")
	code, copied := school.code(), school.cookies()[0].String()
	home := signedIn(t, url, strings.ToLower(code))
	school.want(200, "POST /work/sign-out", "")
	if len(school.cookies()) != 0 {
		t.Error("the shared computer keeps a cookie")
	}
	stop()

	serveAt(t, data, url)
	if status, _ := school.send("GET /work/me", "", "Cookie", copied); status != 401 {
		t.Errorf("a copy of the cookie gets %d", status)
	}
	home.want(200, "GET /work/me", "", `"nickname":"Ana"`)
	home.want(200, "GET /work/file?path=a.txt", "", "my notes")
	home.want(200, "GET /api/status", "", `"episodes":10`)

	home.want(200, "POST /api/sign-in", quoted("code", joined(t, url, "Ben").code()))
	home.want(200, "GET /work/me", "", "Ben")
	home.want(200, "POST /work/sign-out", "")
	home.want(401, "GET /work/me", "")
}

func TestAStudentOfVersion1HasACodeThatLasts(t *testing.T) {
	folder, _ := folderWith(t, version1(t))
	url, _, stop := serveAt(t, folder, "127.0.0.1:0")
	old := newClient(t, url)
	cookies, _ := http.ParseCookie(version1Cookie)
	address, _ := neturl.Parse(url)
	old.Jar.SetCookies(address, cookies)
	code := old.code()
	old.want(200, "POST /work/sign-out", "")
	stop()
	serveAt(t, folder, url)
	if status, _ := old.send("GET /work/me", "", "Cookie", version1Cookie); status != 401 {
		t.Errorf("the old cookie gets %d after signing out", status)
	}
	signedIn(t, url, code).want(200, "GET /api/views", "", "Íñigo", `"episodes":20`, "func Reward")
}

func TestWrongCodesLockNobodyOut(t *testing.T) {
	url, _ := serve(t)
	code, clumsy := joined(t, url, "Ana").code(), newClient(t, url)
	for _, wrong := range []string{"", "-", code[:13], code + "0"} {
		clumsy.want(403, "POST /api/sign-in", quoted("code", wrong), "Nobody in this class has that code")
	}
	var tries sync.WaitGroup
	statuses := make(chan int, 80)
	for range cap(statuses) {
		tries.Go(func() {
			status, _ := clumsy.send("POST /api/sign-in", quoted("code", "0000-0000-0000"))
			statuses <- status
		})
	}
	for n := 1; <-statuses != 429; n++ {
		if n == cap(statuses) {
			t.Fatal("no wrong code was turned away")
		}
	}
	signedIn(t, url, code).want(200, "GET /work/me", "", "Ana")
	t.Cleanup(tries.Wait) // the end of the test stops the server, and so the waiting
}

func TestANewCodeSignsOutEverywhereAndKeepsTheWork(t *testing.T) {
	url, class := serve(t)
	teacher, ana, ben := teacherOf(t, url, class), joined(t, url, "Ana"), joined(t, url, "Ben")
	ana.want(200, "PUT /work/file?path=a.txt&base=", "my notes")
	id, old := ana.id(), ana.code()
	teacher.want(200, "POST /class/code/"+id, "")
	ana.want(401, "GET /work/me", "")
	ana.want(403, "POST /api/sign-in", quoted("code", old))
	ben.want(200, "GET /work/me", "")
	cards := codePattern.FindAllString(teacher.want(200, "GET /cards?student="+id, ""), -1)
	if len(cards) != 1 {
		t.Fatalf("the card has the codes %v", cards)
	}
	signedIn(t, url, cards[0]).want(200, "GET /work/file?path=a.txt", "", "my notes")
}

func TestAClosedClassTakesOnlyCodes(t *testing.T) {
	data := t.TempDir()
	url, class, stop := serveAt(t, data, "127.0.0.1:0")
	teacher, code := teacherOf(t, url, class), joined(t, url, "Ana").code()
	teacher.want(200, "POST /class/door", `{"closed": true}`)
	stop()
	serveAt(t, data, url)
	newClient(t, url).want(403, "POST /api/join", quoted("nickname", "Ben"), "no newcomers")
	signedIn(t, url, code)
	teacher.CloseIdleConnections()
	teacher.want(200, "POST /class/door", `{"closed": false}`)
	joined(t, url, "Ben")
}

func TestACodeTypedAsANicknameSignsInAndNamesNobody(t *testing.T) {
	url, _, _ := serveAt(t, t.TempDir(), "127.0.0.1:0")
	ana := joined(t, url, "Ana")
	for _, typed := range []string{ana.code(), strings.ToLower(strings.ReplaceAll(ana.code(), "-", " "))} {
		if got := joined(t, url, typed).id(); got != ana.id() {
			t.Errorf("%q joins as %s, and Ana is %s", typed, got, ana.id())
		}
	}
	newClient(t, url).want(403, "POST /api/join", quoted("nickname", ana.code()[1:]))
	if joined(t, url, "Mari-Jose-Ruiz").id() == ana.id() {
		t.Error("a name is taken for a code")
	}
}
