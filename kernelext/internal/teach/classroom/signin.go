package classroom

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"slices"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// maxBrowsers is how many a student may be signed in on. One more signs the oldest out.
const maxBrowsers = 20

func (c *Class) routeSigningIn() {
	c.portal.Public("POST /api/join", c.join)
	c.portal.Public("POST /api/sign-in", c.signIn)
	c.portal.Student("GET /work/me", func(_ http.ResponseWriter, _ *http.Request, s portal.Student) (any, error) {
		return object{"id": s.ID, "nickname": s.Name}, nil
	})
	c.portal.Student("POST /work/sign-out", func(w http.ResponseWriter, r *http.Request, _ portal.Student) (any, error) {
		return object{}, c.signOut(w, r)
	})
}

func (c *Class) join(w http.ResponseWriter, r *http.Request) (any, error) {
	var request struct{ Nickname string }
	s, err := c.studentOf(r), portal.Decode(r, &request)
	if err == nil && s == nil {
		// The cursor starts in the nickname's box, and a code typed there must not become a name for all to see.
		if codeShape.MatchString(request.Nickname) || c.ownerOf(request.Nickname) != nil {
			return c.letIn(w, r, request.Nickname)
		}
		s, err = c.welcome(w, r, tidy(request.Nickname))
	}
	if err != nil {
		return nil, err
	}
	return object{"agent": c.summary(s, c.portal.Lang(r))}, nil
}

// welcome enrols a newcomer, and signs their browser in.
func (c *Class) welcome(w http.ResponseWriter, r *http.Request, nickname string) (*student, error) {
	if c.closed.Load() {
		return nil, portal.Refusal(http.StatusForbidden, "classroom.closed")
	} else if nickname == "" || len([]rune(nickname)) > maxNickname {
		return nil, message.Refusal("classroom.nickname", maxNickname)
	}
	token, first := rand.Text(), newRecord(nickname)
	first.Browsers = []string{idOf(token)}
	s, err := c.enrol(first)
	if err == nil {
		c.setCookie(w, r, studentCookie, token)
	}
	return s, err
}

// ownerOf returns the student whose code that is, or nil.
func (c *Class) ownerOf(code string) *student {
	typed := []byte(plainCode(code))
	for _, s := range c.roll() {
		if len(typed) > 0 && subtle.ConstantTimeCompare(typed, []byte(plainCode(s.snapshot().Code))) == 1 {
			return s
		}
	}
	return nil
}

func (c *Class) signIn(w http.ResponseWriter, r *http.Request) (any, error) {
	var request struct{ Code string }
	if err := portal.Decode(r, &request); err != nil {
		return nil, err
	}
	return c.letIn(w, r, request.Code)
}

// letIn signs the browser in as the student whose code that is.
func (c *Class) letIn(w http.ResponseWriter, r *http.Request, code string) (any, error) {
	s := c.ownerOf(code)
	if s == nil {
		return nil, c.refuseCode(w, r)
	}
	if err := c.signOut(w, r); err != nil {
		return nil, err
	}
	token, valid := rand.Text(), false
	err := c.change(s, nil, func(r *record) {
		if valid = plainCode(r.Code) == plainCode(code); valid { // the teacher may have just reset it
			r.Browsers = slices.Concat(r.Browsers[max(0, len(r.Browsers)+1-maxBrowsers):], []string{idOf(token)})
		}
	})
	if err != nil {
		return nil, err
	} else if !valid {
		return nil, c.refuseCode(w, r)
	}
	c.setCookie(w, r, studentCookie, token)
	return object{"agent": c.summary(s, c.portal.Lang(r))}, nil
}

func (c *Class) refuseCode(w http.ResponseWriter, r *http.Request) error {
	wait, ok := c.wrongCodes.wait(time.Now())
	if !ok {
		w.Header().Set("Retry-After", "5")
		return portal.Refusal(http.StatusTooManyRequests, "classroom.code.wrong")
	}
	select {
	case <-time.After(wait):
	case <-r.Context().Done():
	case <-c.closing.Done():
	}
	return portal.Refusal(http.StatusForbidden, "classroom.code.wrong")
}

// signOut makes the browser's cookies for this class worthless, even to someone who has copied them.
func (c *Class) signOut(w http.ResponseWriter, r *http.Request) error {
	for _, cookie := range cookiesOf(r, studentCookie) {
		s := c.holderOf(cookie)
		if s == nil {
			continue
		}
		c.dropCookie(w, r, cookie.Name)
		err := c.change(s, nil, func(r *record) {
			r.Browsers = slices.DeleteFunc(slices.Clone(r.Browsers), func(key string) bool { return key == idOf(cookie.Value) })
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// resetCode gives a student a new code, and signs them out everywhere.
func (c *Class) resetCode(s *student) error {
	return c.change(s, nil, func(r *record) { r.Code, r.Browsers = newCode(), nil })
}

// recognise puts a student's browsers in place of those that they had.
func (c *Class) recognise(s *student, before, now []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, key := range before {
		delete(c.browsers, key)
	}
	for _, key := range now {
		c.browsers[key] = s
	}
}
