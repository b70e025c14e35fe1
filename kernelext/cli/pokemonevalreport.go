package cli

import (
	"fmt"
	"maps"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/kernelext/internal/pokemon/memory"
	"github.com/samuel/samuel/kernelext/internal/pokemon/series"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A watch follows an evaluation on standard error: with a bar in a terminal, and else with a line for each tenth.
type watch struct {
	*evaluation
	bar         *progressbar.ProgressBar
	tellForfeit func(game int, loser string, fault error)
}

func (e *evaluation) watch() watch {
	bar := progress(e.series.Games, e.app.lang.Text("command.match.progress"))
	w := watch{e, bar, e.app.forfeitTeller(e.cmd, bar)}
	_ = w.bar.Set(len(e.records))
	return w
}

func (w watch) clear() { _ = w.bar.Clear() }

// count shows that a game has joined the records.
func (w watch) count(r match.Record) {
	const lines = 10
	if r.Fault != nil {
		w.tellForfeit(r.Game+1, w.series.Names[1-r.Winner], r.Fault)
	}
	_ = w.bar.Add(1)
	done, games := len(w.records), w.series.Games
	if !term.IsTerminal(int(os.Stderr.Fd())) && done*lines/games > (done-1)*lines/games {
		wins := 0
		for _, r := range w.records {
			if r.Winner == match.Bot {
				wins++
			}
		}
		w.app.teller(w.cmd)("pokemon.progress", done, games, wins)
	}
}

// An evalReport is an evaluation's result in both its forms, which grow together.
type evalReport struct {
	*evaluation
	data  map[string]any
	lines []string
}

func (r *evalReport) say(key message.Key, args ...any) {
	r.lines = append(r.lines, r.app.lang.Text(key, args...))
}

func (r *evalReport) percent(fraction float64) string { return r.app.lang.Percent(fraction, 1) }

// report prints the result, beside that of an earlier run if there is a baseline.
func (e *evaluation) report(baseline []match.Record) error {
	r := &evalReport{evaluation: e, data: map[string]any{
		"bot": e.bot.name, "opponent": e.opponent, "referee": e.place.referee, "seed": e.series.Seed,
	}}
	summary := match.Summarize(e.records)
	r.addScore(summary)
	if baseline != nil {
		r.addDifference(match.Compare(e.records, baseline))
	}
	r.addConduct(match.Bot, "", summary.Conduct[match.Bot], summary.Score.Forfeits)
	r.addConduct(match.Opponent, "opponent_", summary.Conduct[match.Opponent], summary.Score.FoeForfeits)
	r.addMemory()
	byReferee := map[string]message.Key{series.Showdown: "pokemon.report.showdown", series.Model: "pokemon.report.model"}
	r.say(byReferee[e.place.referee], strconv.FormatUint(e.series.Seed, 10))
	return e.app.report(e.cmd, r.data, strings.Join(r.lines, "\n"))
}

func (r *evalReport) addScore(s match.Summary) {
	score, names := s.Score, r.series.Names
	maps.Copy(r.data, map[string]any{
		"games": score.Games(), "wins": score.Wins, "draws": score.Draws, "losses": score.Losses,
		"score": score.Share(), "interval": s.Interval, "capped": s.Capped, "turns": s.Turns,
	})
	r.say("pokemon.report.tally", names[match.Bot], names[match.Opponent], r.app.lang.Text("view.duel.tally", score.Wins, score.Draws, score.Losses))
	r.say("view.duel.points", names[match.Bot], r.percent(score.Share()), r.percent(s.Interval[0]), r.percent(s.Interval[1]))
	if s.Capped > 0 {
		r.say("pokemon.report.capped", s.Capped, r.series.MaxTurns)
	}
}

func (r *evalReport) addDifference(d match.Difference) {
	signed := func(fraction float64) string { return fmt.Sprintf("%+.1f", 100*fraction) }
	r.data["difference"] = map[string]any{"blocks": d.Blocks, "score": d.Share, "interval": d.Interval}
	r.say("pokemon.report.difference", r.compare, d.Blocks, signed(d.Share), signed(d.Interval[0]), signed(d.Interval[1]))
}

func (r *evalReport) addConduct(player int, prefix string, c match.Conduct, forfeits int) {
	ms := func(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
	maps.Copy(r.data, map[string]any{
		prefix + "decisions": c.Decisions, prefix + "invalid": c.Invalid, prefix + "timeouts": c.Timeouts, prefix + "forfeits": forfeits,
		prefix + "decision_ms": map[string]float64{"p50": ms(c.P50), "p99": ms(c.P99), "max": ms(c.Max)},
	})
	name := r.series.Names[player]
	r.say("pokemon.report.conduct", name, c.Decisions, c.Invalid, c.Timeouts, ms(c.P50), ms(c.P99), ms(c.Max))
	if forfeits > 0 {
		r.say("command.match.forfeits", name, forfeits)
	}
}

func (r *evalReport) addMemory() {
	r.lines = append(r.lines, r.app.peakMemory(r.data)...)
	if bytes, known := r.venue.PeakMemory(); known {
		r.data["referee_peak_memory_mb"] = memory.Megabytes(bytes)
		r.say("pokemon.report.referee-memory", memory.Megabytes(bytes))
	}
}
