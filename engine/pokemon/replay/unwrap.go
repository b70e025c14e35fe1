package replay

import (
	"encoding/json"
	"regexp"
	"strings"
)

// In a page the log is the text of a script. Its class is battle-log-data in the file
// that "Download replay" gives, and log in the replay site's own page.
var (
	logInPage  = regexp.MustCompile(`(?is)<script[^>]*\sclass=["']?(?:battle-log-data|log)(?:["'\s][^>]*)?>(.*?)(?:</script|$)`)
	dataInPage = regexp.MustCompile(`(?is)<script[^>]*\sclass=["']?data(?:["'\s][^>]*)?>(.*?)</script`)
)

// A record is the JSON about a battle.
type record struct {
	// Log is one text on the replay site, and a list of lines in a server's records.
	Log    json.RawMessage
	Rating json.RawMessage
}

// rating is zero for a battle that has none. It is sometimes written as a string.
func (r record) rating() int {
	return ratingIn(strings.Trim(string(r.Rating), `"`))
}

// unwrap returns the log in a text, and the rating that comes beside it.
func unwrap(text string) (log string, rating int, err error) {
	var r record
	switch text = strings.TrimSpace(text); {
	case strings.HasPrefix(text, "{"):
		if json.Unmarshal([]byte(text), &r) != nil {
			return "", 0, &Error{Flaw: BrokenJSON}
		}
		var lines []string
		if json.Unmarshal(r.Log, &log) != nil && json.Unmarshal(r.Log, &lines) == nil {
			log = strings.Join(lines, "\n")
		}
		return log, r.rating(), nil
	case strings.HasPrefix(text, "<"):
		script := logInPage.FindStringSubmatch(text)
		if script == nil {
			return "", 0, &Error{Flaw: NoLog}
		}
		if data := dataInPage.FindStringSubmatch(text); data != nil && json.Unmarshal([]byte(data[1]), &r) == nil {
			rating = r.rating()
		}
		return strings.ReplaceAll(script[1], `\/`, "/"), rating, nil
	}
	return text, 0, nil
}
