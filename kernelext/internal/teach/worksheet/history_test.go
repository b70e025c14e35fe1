package worksheet

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// cells are Ana's grade and comment.
type cells struct{ grade, comment string }

func (c cells) sheet() *Sheet {
	return must(parse("w.csv", fmt.Sprintf("Identifier,Full name,Grade,Maximum grade,Feedback comments\nParticipant 1,Ana,%s,10.00,%q\n", c.grade, c.comment)))
}

// resaved is the sheet as a Spanish spreadsheet saves it.
func (c cells) resaved() *Sheet {
	grade := strings.Replace(strings.TrimSuffix(c.grade, ".00"), ".", ",", 1)
	return must(parse("w.csv", fmt.Sprintf("Identifier;Full name;Grade;Maximum grade;Feedback comments\r\nParticipant 1;Ana;%s;10;%s\r\n", grade, c.comment)))
}

// pass marks Ana's work, and keeps the history as a file would.
func pass(given *Sheet, past *Past, mark int) (cells, error) {
	form, err := given.Recall(*past)
	if err != nil {
		return cells{}, err
	}
	filled := form.Fill([]Grade{{Student: "Ana", ID: "1", From: Member{"Ana", "1"}, Fraction: float64(mark) / 10, Comment: fmt.Sprint("Got ", mark, "."), Overruled: "By hand."}}, nil)
	*past = Past{Sheet: must(parse("w.csv", textfile.Decode(filled.Data)))}
	err = json.Unmarshal(must(json.Marshal(filled.History)), &past.History)
	s := past.Sheet
	return cells{s.students[0].cells.text(s.grade), s.students[0].cells.text(s.feedback)}, err
}

// A teacher marks, edits, uploads and downloads in any order.
func TestAPersonsCellsStandAndOursAreRenewed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var past Past
		var moodle, downloaded, theirs cells
		fresh := false
		for i := range rapid.IntRange(1, 8).Draw(t, "passes") {
			given, mark := downloaded.sheet(), rapid.IntRange(0, 3).Draw(t, "mark")
			if past.Sheet != nil && !fresh && rapid.Bool().Draw(t, "the last pass's is passed in") {
				given = past.Sheet
			}
			got, err := pass(given, &past, mark)
			want := cells{fmt.Sprint(mark), fmt.Sprint("Got ", mark, ".")}
			if theirs.grade != "" && theirs.grade != want.grade {
				want = cells{theirs.grade, "By hand."}
			}
			if theirs.comment != "" {
				want.comment = theirs.comment
			}
			if err != nil || !sameGrade(got.grade, want.grade) || got.comment != want.comment {
				t.Fatalf("got %v (%v), want %v", got, err, want)
			}
			if got.grade = strings.Replace(got.grade, ",", ".", 1); rapid.Bool().Draw(t, "uploads") {
				moodle = got
			}
			if fresh = rapid.Bool().Draw(t, "downloads") && (moodle == got || theirs == cells{}); fresh {
				downloaded = moodle
			}
			if grade := fmt.Sprint(rapid.IntRange(0, 5).Draw(t, "grade")); rapid.Bool().Draw(t, "grades") && !sameGrade(grade, got.grade) {
				got.grade, theirs.grade = grade, grade
			}
			if rapid.Bool().Draw(t, "comments") {
				got.comment = fmt.Sprint("See me ", i)
				theirs.comment = got.comment
			}
			past.Sheet = rapid.SampledFrom([]func() *Sheet{got.sheet, got.resaved}).Draw(t, "saved")()
		}
	})
}

func TestASecondPassAfterAChangeInMoodle(t *testing.T) {
	for _, c := range []struct{ given, left, want cells }{
		{cells{"5", "<p>Got 5.</p>"}, cells{"5", "Got 5."}, cells{"9.00", "Got 9."}},
		{cells{"7", "Got 5."}, cells{"5", "Got 5."}, cells{"7", "By hand."}},
		{cells{"5", ""}, cells{"5", "Got 5."}, cells{"5", "By hand."}},
		{cells{"5", "Got 5. Nice idea!"}, cells{"5", "Got 5."}, cells{"9.00", "Got 9. Nice idea!"}},
		{cells{"5", "Got 5."}, cells{"6,5", "Late"}, cells{"6.5", "Late"}},
		{cells{"7", "Got 5."}, cells{"5", "Late"}, cells{"7", "Late"}},
		{cells{"7", "Got 5."}, cells{"8", "Got 5."}, cells{}},
	} {
		var past Past
		must(pass(cells{}.sheet(), &past, 5))
		past.Sheet = c.left.resaved()
		if got, err := pass(c.given.sheet(), &past, 9); got != c.want || (c.want == cells{}) != (message.KeyOf(err) == "marks.conflict") {
			t.Errorf("%v and %v: got %v (%v), want %v", c.given, c.left, got, err, c.want)
		}
	}
}

func TestAnOldDownloadDoesNotUndoAPersonsLaterGrade(t *testing.T) {
	var past Past
	must(pass(cells{}.sheet(), &past, 5))
	for _, grade := range []string{"6", "7"} {
		past.Sheet = cells{grade, ""}.sheet()
		must(pass(past.Sheet, &past, 5))
	}
	if got, err := pass(cells{"6", ""}.sheet(), &past, 5); message.KeyOf(err) != "marks.conflict" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestWithNoHistoryAGradeThatOurCommentBearsOutIsOnlyRaised(t *testing.T) {
	read := func(comment string) (Grade, bool) { return Grade{Fraction: 0.5}, comment == "Got 5." }
	for _, c := range []struct {
		given cells
		mark  int
		want  cells
	}{
		{cells{"5", "Got 5."}, 9, cells{"9.00", "Got 9."}},
		{cells{"5", "Got 5."}, 2, cells{"5", "Got 5."}},
		{cells{"6", "Got 5."}, 9, cells{"6", "By hand."}},
		{cells{"5", "Good"}, 9, cells{"5", "Good"}},
	} {
		if got := must(pass(c.given.sheet(), &Past{Read: read}, c.mark)); got != c.want {
			t.Errorf("%v marked %d: got %v, want %v", c.given, c.mark, got, c.want)
		}
	}
}

func TestEveryChangedOrUnfitGradeHasItsFate(t *testing.T) {
	for _, c := range []struct {
		left     string
		fraction float64
		want     Outcome
	}{
		{"5", 0.5, Outcome{"", "5", "5.00", "5.00", 10, false}},
		{"5", 0, Outcome{Lowered, "5", "0.00", "0.00", 10, false}},
		{"5", 1, Outcome{Raised, "5", "10.00", "10.00", 10, false}},
		{"", 1, Outcome{Added, "", "10.00", "10.00", 10, false}},
		{"0", 1, Outcome{Stands, "0", "0", "10.00", 10, false}},
		{"9,5", 1, Outcome{Stands, "9.5", "9.5", "10.00", 10, false}},
		{"75", 1, Outcome{Unfit, "75", "75", "10.00", 10, false}},
		{"-1", 1, Outcome{Unfit, "-1", "-1", "10.00", 10, false}},
		{"8/10", 1, Outcome{Unfit, "8/10", "8/10", "10.00", 10, false}},
		{"NaN", 1, Outcome{Unfit, "NaN", "NaN", "10.00", 10, false}},
	} {
		var past Past
		must(pass(cells{}.sheet(), &past, 5))
		past.Sheet = cells{c.left, "Got 5."}.resaved()
		filled := must(cells{}.sheet().Recall(past)).Fill([]Grade{{Student: "Ana", ID: "1", Fraction: c.fraction}}, nil)
		if got := filled.Outcomes[Member{"Ana", "1"}]; got != c.want {
			t.Errorf("%q marked %v: got %v, want %v", c.left, c.fraction, got, c.want)
		}
	}
}

func TestWorkIsLateIfAnEarlierPassHadNoneForTheRow(t *testing.T) {
	first := must(cells{}.sheet().Recall(Past{})).Fill(nil, nil)
	past := Past{History: first.History, Sheet: cells{"0", ""}.sheet()}
	filled := must(past.Sheet.Recall(past)).Fill([]Grade{{Student: "Ana", ID: "1", Fraction: 1}}, nil)
	if got, want := filled.Outcomes[Member{"Ana", "1"}], (Outcome{Stands, "0", "0", "10.00", 10, true}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
