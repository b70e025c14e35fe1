package view

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A BattleSitting is a Pokémon battle between a person and a player, as the person knows it.
type BattleSitting struct {
	View *observe.View
	// News are the lines of the log since the person last chose.
	News []string
	Foe  string
	// Choices counts the person's choices so far.
	Choices int
	// Referee is a sentence that says who applies the rules.
	Referee string
	// Slip is what was wrong with the person's last answer.
	Slip error
	// Over is set when there is nothing more to choose, Stopped if that is because
	// the person gave up, and Asked once they have answered.
	Over, Stopped, Asked bool
}

// BattlePlay shows a person's battle. What happened comes last, so that the buttons stay under the mouse.
func (p Painter) BattlePlay(s BattleSitting) View {
	at := stage{ply: s.Choices, asked: s.Asked}
	field, news := p.battlefield(s.View, p.sideNames(), true), p.battleStory(s.News, s.View.Seat)
	var status, referee piece
	if s.Over {
		result := map[int]string{observe.Me: "won", observe.Foe: "lost", observe.Nobody: "drawn"}[s.View.Winner]
		if s.Stopped {
			result = "stopped"
		}
		at.result, status = result, heading(p.Text(message.In("view.play", result), s.Foe))
	} else {
		at.live = true
		ask := p.Text(question(s.View))
		status = stack(piece{el("p", class("your-turn"), el("strong", nil, ask), " ", p.stopButton()), ask}, p.actions(s.View, true))
	}
	if s.Referee != "" && (s.Choices == 0 || s.Over) {
		referee = remark(s.Referee)
	}
	title := heading(p.Text("battle.play", s.Foe) + " · " + p.turnName(s.View))
	v := at.compose(title, field, status, p.trouble(s.Slip), news, referee)
	v.Text = stack(news, title, field, referee, p.trouble(s.Slip), status).text // a terminal is read from the top
	return v
}

func question(v *observe.View) message.Key {
	switch {
	case v.Turn == 0:
		return "battle.ask.lead"
	case v.Legal&^battle.Switches == 0:
		return "battle.ask.switch"
	}
	return "battle.ask.move"
}
