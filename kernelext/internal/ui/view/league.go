package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A League is how a round robin ended.
type League struct {
	// Games is how many each pair played, and Strikes how many exhausted budgets put an entry out.
	Games, Strikes int
	// Openings is set if any pair was given them.
	Openings bool
	// Standings go from the most points to the fewest.
	Standings []Standing
}

// A Standing is how one entry of a league fared.
type Standing struct {
	// Account is how the entry thinks, in its author's words.
	Name, Account string
	// Problem is why it could not play at all, or nil.
	Problem error
	Results
}

// Results are an entry's games.
type Results struct {
	arena.Score
	// Rank counts from 1. Entries with equal points share it.
	Rank int
	// Against holds its score against each opponent, by name.
	Against map[string]arena.Score
	// Won and Lost are one of its shortest wins and losses by the rules, or nil.
	Won, Lost *LeagueGame
	// Faults are the first game that it forfeited, and the one that put it out if that is another.
	Faults []LeagueGame
	// Unplayed counts the games that it forfeited by being out.
	Unplayed int
}

// A LeagueGame is one that an entry played against Foe, seen from the entry's seat.
type LeagueGame struct {
	Foe string
	arena.Result
}

// Points are one for a win and a half for a draw.
func (r Results) Points() float64 { return float64(r.Wins) + float64(r.Draws)/2 }

// League shows how a league ended. Its replays take up about room bytes at most.
func (p Painter) League(t League, room int) View {
	scoring := p.Text("league.scoring")
	if t.Openings {
		scoring += " " + p.Text("league.openings")
	}
	pieces := []piece{
		heading(p.Text("league.heading", len(t.Standings), t.Games)),
		p.standings(t), remark(scoring), paragraph(p.leader(t)),
		{html: stack(heading(p.Text("league.cross")), aside(p.Text("league.cross.key", t.Games)), p.crossTable(t)).html},
	}
	var faults []piece
	for _, s := range t.Standings {
		if s.Forfeits > 0 {
			faults = append(faults, boxed("forfeits", p.forfeits(s, t.Strikes)))
		}
	}
	if len(faults) > 0 {
		pieces = append(pieces, heading(p.Text("league.faults")), stack(faults...))
	}
	return compose("league", nil, append(pieces, p.portraits(t, room))...)
}

// LeagueProgress shows a league under way.
func (p Painter) LeagueProgress(done, total int) View {
	gauge := el("progress", attrs{"value", strconv.Itoa(done), "max", strconv.Itoa(total)})
	return compose("league", nil, remark(p.Text("league.progress", done, total)), piece{html: gauge})
}

// entryName heads a row. A very long name is cut, so that it cannot push the figures out of sight.
func entryName(name string) piece {
	short := shortened(name, 32)
	return piece{el("th", attrs{"scope", "row", "style", "text-align:left", "title", name}, short), short}
}

func (p Painter) standings(t League) piece {
	g := grid{headings: []string{"#"}}
	for _, key := range []message.Key{"league.entry", "league.points", "view.wins", "league.draws", "league.losses", "league.forfeits", "league.share"} {
		g.headings = append(g.headings, p.Text(key))
	}
	for _, s := range t.Standings {
		low, high := s.Interval()
		share := fmt.Sprintf("%s (%s – %s)", p.Percent(s.Share(), 0), p.Percent(low, 0), p.Percent(high, 0))
		x := func(share float64) float64 { return 6 + 188*share }
		interval := picture(200, 16, share, segment(x(0.5), 2, x(0.5), 14, "stroke", grey), errorBar(x(0), x(low), x(s.Share()), x(high), x(1), 8, 10))
		figure := el("span", attrs{"style", "display:inline-block;min-width:11.5em"}, share)
		g.rows = append(g.rows, []piece{
			cell(strconv.Itoa(s.Rank)), entryName(s.Name), cell(p.leaguePoints(s.Score)),
			cell(p.Count(s.Wins)), cell(p.Count(s.Draws)), cell(p.Count(s.Losses)), cell(p.Count(s.Forfeits)),
			{el("td", class("share"), figure, interval), share},
		})
	}
	return g.piece()
}

func (p Painter) leaguePoints(s arena.Score) string {
	return p.Count(s.Wins+s.Draws/2) + strings.Repeat(".5", s.Draws%2)
}

// leader says whether the first place is more than luck.
func (p Painter) leader(t League) string {
	first := t.Standings[0]
	low, _ := first.Interval()
	rivals := 0
	for _, s := range t.Standings[1:] {
		if _, high := s.Interval(); high >= low {
			rivals++
		}
	}
	switch {
	case first.Points() == 0:
		return ""
	case t.Standings[1].Rank == 1:
		return p.Text("league.tied")
	case rivals > 0:
		return p.Text("league.close", first.Name, rivals)
	}
	return p.Text("league.clear", first.Name)
}

// crossTable numbers its columns, because thirty names would not fit across a page.
func (p Painter) crossTable(t League) piece {
	g := grid{headings: []string{""}}
	for i, s := range t.Standings {
		g.headings = append(g.headings, strconv.Itoa(i+1))
		row := []piece{entryName(fmt.Sprintf("%d. %s", i+1, s.Name))}
		for _, foe := range t.Standings {
			score, met := s.Against[foe.Name]
			if !met {
				row = append(row, cell("·"))
				continue
			}
			tally := s.Name + " – " + foe.Name + ": " + p.Text("view.duel.tally", score.Wins, score.Draws, score.Losses)
			points := p.leaguePoints(score)
			row = append(row, piece{el("td", attrs{"style", scale{1}.paint(2*score.Share() - 1), "title", tally}, points), points})
		}
		g.rows = append(g.rows, row)
	}
	return piece{html: el("div", class("cross"), g.piece().html)}
}

func (p Painter) forfeits(s Standing, strikes int) piece {
	if s.Problem != nil {
		return stack(paragraph(p.Text("league.broken", s.Name)), problem(p.Explain(s.Problem)))
	}
	summary := p.Text("league.faulty", s.Name, s.Forfeits)
	if s.Unplayed > 0 {
		summary = p.Text("league.out", s.Name, strikes, s.Unplayed)
	}
	pieces := []piece{paragraph(summary)}
	for _, g := range s.Faults {
		pieces = append(pieces, p.fault(g.Last(), g.Fault))
	}
	return stack(pieces...)
}

// portraits shows each entry's own account, and a loss and a win of its. Losses teach
// more, so they get the room first.
func (p Painter) portraits(t League, room int) piece {
	replays, omitted := make([][]piece, len(t.Standings)), 0
	add := func(i int, key message.Key, g *LeagueGame) {
		if g == nil {
			return
		}
		if room <= 0 {
			omitted++
			return
		}
		replay := stack(paragraph(p.Text(key, g.Foe, p.SideName(g.Last(), g.Seat))), p.stepper(g.Record))
		replays[i], room = append(replays[i], replay), room-len(replay.html)
	}
	for i, s := range t.Standings {
		add(i, "league.lost", s.Lost)
	}
	for i, s := range t.Standings {
		add(i, "league.won", s.Won)
	}
	var pieces []piece
	for i, s := range t.Standings {
		var account piece
		if s.Account != "" {
			account = piece{html: el("p", nil, el("em", nil, s.Account))}
		}
		if account.html != "" || len(replays[i]) > 0 {
			pieces = append(pieces, folded(s.Name, stack(account, beside(replays[i]...))))
		}
	}
	if len(pieces) == 0 {
		return piece{}
	}
	if omitted > 0 {
		pieces = append(pieces, remark(p.Text("league.omitted", omitted)))
	}
	return piece{html: heading(p.Text("league.games.heading")).html + stack(pieces...).html}
}
