package classroom_test

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
)

// openRoutes need no cookie, nor do styles and scripts. Any other route that is added without a guard fails the walk.
var openRoutes = []string{
	"GET /{$}", "GET /index.html", "GET /openapi.json", "GET /teacher/{secret...}", "POST /api/join", "POST /api/sign-in",
	"POST /v1/train", "POST /v1/reset", "POST /v1/ai_move",
	"GET /lab", "GET /lab/", "GET /lab/{$}", "GET /lab/index.html", "GET /build/", "GET /extensions/", "GET /samuel/",
	"GET /licences/", "GET /api/translations/", "GET /jupyter-lite.json", "GET /jupyter-lite.ipynb",
}

var wildcard = regexp.MustCompile(`\{\w+(\.\.\.)?\}`)

// aimedAt turns a pattern into a request that names a student in every way that a route might read.
func aimedAt(pattern, id string) string {
	if !strings.Contains(pattern, " ") {
		pattern = "GET " + pattern
	}
	return wildcard.ReplaceAllString(strings.ReplaceAll(pattern, "{$}", ""), id) + "?path=a.txt&lesson=03-samuel&student=" + id + "&id=" + id
}

func TestEveryRouteAsNobodyAsAnotherStudentAndAsTheTeacher(t *testing.T) {
	url, class, _ := serveAt(t, t.TempDir(), "127.0.0.1:0", withCourse)
	ana := joined(t, url, "Anastasia")
	ana.want(200, "PUT /work/file?path=a.txt&base=", "her own words")
	ana.want(200, "POST /api/train", `{"episodes": 10}`)
	ana.awaitLab()
	hers := func() string { return ana.want(200, "GET /api/status", "") + ana.want(200, "GET /work/files", "") }
	id, before, bensCode := ana.id(), hers(), joined(t, url, "Ben").code()
	secrets := []string{"Anastasia", "her own words", ana.code(), path.Base(class.TeacherPath())}
	body := quoted("student", id, "id", id, "path", "a.txt", "lesson", "03-samuel")

	routes := class.Portal().Routes()
	walk := func(who string, arrive func() *client, allowed portal.Access) {
		for _, route := range routes {
			status, reply := arrive().send(aimedAt(route.Pattern, id), body)
			refusal := map[portal.Access]int{portal.ForStudents: 401, portal.ForTeacher: 403}[route.Access]
			switch admitted := route.Access == allowed || route.Access == portal.ForAnyone; {
			case status == 0, status >= 500, !admitted && status != refusal, admitted && status == refusal:
				t.Errorf("%s as %s: %d %.200s", route.Pattern, who, status, reply)
			case allowed != portal.ForTeacher && slices.ContainsFunc(secrets, func(secret string) bool { return strings.Contains(reply, secret) }):
				t.Errorf("%s tells %s a secret: %.300s", route.Pattern, who, reply)
			}
		}
	}
	walk("nobody", func() *client { return newClient(t, url) }, portal.ForAnyone)
	ben := newClient(t, url)
	walk("Ben", func() *client {
		if len(ben.cookies()) == 0 {
			ben = signedIn(t, url, bensCode)
		}
		return ben
	}, portal.ForStudents)
	if after := hers(); after != before {
		t.Errorf("her work went from %s to %s", before, after)
	}
	// Erasing comes last, so that the other routes have her to act on.
	erases := func(r portal.Route) int { return strings.Count(r.Pattern, "/class/remove/") }
	slices.SortStableFunc(routes, func(a, b portal.Route) int { return erases(a) - erases(b) })
	walk("the teacher", func() *client { return teacherOf(t, url, class) }, portal.ForTeacher)

	for _, route := range routes {
		plain := slices.Contains([]string{".css", ".js"}, path.Ext(route.Pattern)) || slices.Contains(openRoutes, route.Pattern)
		if route.Access == portal.ForAnyone && !plain {
			t.Errorf("%s has no guard", route.Pattern)
		}
		if request := aimedAt(route.Pattern, id); !strings.HasPrefix(request, "GET ") {
			if status, reply := ben.send(request, body, "Sec-Fetch-Site", "cross-site"); status != 403 || !strings.Contains(reply, "another site") {
				t.Errorf("%s from another site: %d %.200s", route.Pattern, status, reply)
			}
		}
	}
}
