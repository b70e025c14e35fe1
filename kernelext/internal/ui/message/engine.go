package message

import (
	"cmp"
	"errors"
	"math"
	"strconv"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/chess/pgn"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/engine/search"
)

// fromEngine returns the sentence for one of the engine's typed errors, or nil.
func fromEngine(err error) *sentence {
	if e, ok := errors.AsType[*pgn.Error](err); ok { // before the errors that it wraps
		return fromPGN(e)
	}
	if e, ok := errors.AsType[*game.MoveError](err); ok {
		return fromMove(e)
	}
	if e, ok := errors.AsType[*game.PositionError](err); ok {
		return refuse(In("engine.position", e.Flaw), append([]any{e.Text}, e.Details...)...)
	}
	if e, ok := errors.AsType[*game.RangeError](err); ok {
		return refuse(In("engine.range", e.Name), e.Value, e.Min, e.Max)
	}
	if e, ok := errors.AsType[*game.SizeError](err); ok {
		return refuse("engine.size", e.Game, e.Limit)
	}
	if e, ok := errors.AsType[*game.VastError](err); ok {
		return refuse("engine.vast", e.Game)
	}
	if e, ok := errors.AsType[*game.NameError](err); ok {
		return refuse(In("engine.unknown", e.Kind), e.Name, e.Known)
	}
	if e, ok := errors.AsType[*arena.TimeError](err); ok {
		return fail("chess.match.late", e.Limit.Seconds())
	}
	if e, ok := errors.AsType[*agentfile.Error](err); ok {
		return refuse(In("engine.agent", e.Problem), e.File, e.Game)
	}
	if e, ok := errors.AsType[*qlearn.RewardError](err); ok {
		key := Key("engine.reward.size")
		if math.IsNaN(e.Reward) {
			key = "engine.reward.nan"
		}
		return fail(key, game.MoveName(e.Step.Before, e.Step.Move), e.Step.Before.String(), e.Reward, int(qlearn.MaxReward))
	}
	for cause, key := range map[error]Key{
		qlearn.ErrSweepAlone:    "engine.learn.sweep",
		qlearn.ErrCustomReward:  "engine.learn.reward",
		qlearn.ErrNeedsSolo:     "engine.learn.solo",
		qlearn.ErrNeedsFoe:      "engine.learn.foe",
		chess.ErrIllegal:        "chess.move.illegal",
		chess.ErrAmbiguous:      "chess.move.ambiguous",
		search.ErrUnsettled:     "own.unsettled",
		audit.ErrNoOpponent:     "engine.audit.alone",
		audit.ErrRandom:         "engine.audit.random",
		audit.ErrMemory:         "engine.audit.memory",
		audit.ErrErratic:        "engine.audit.erratic",
		audit.ErrTooManyChoices: "engine.audit.choices",
		audit.ErrRulesRandom:    "engine.audit.rules.random",
		audit.ErrRulesMemory:    "engine.audit.rules.memory",
		audit.ErrRulesErratic:   "engine.audit.rules.erratic",
		audit.ErrUnfinished:     "engine.audit.unfinished",
	} {
		if errors.Is(err, cause) {
			return refuse(key)
		}
	}
	return cmp.Or(fromPatterns(err), fromMatrix(err))
}

func fromPGN(e *pgn.Error) *sentence {
	key := Key("chess.pgn.move")
	switch {
	case errors.Is(e, pgn.ErrVariant):
		key = "chess.pgn.variant"
	case errors.Is(e, pgn.ErrTag):
		key = "chess.pgn.tag"
	case errors.Is(e, pgn.ErrBrackets):
		key = "chess.pgn.brackets"
	case e.Move == "":
		key = "chess.pgn.fen"
	case errors.Is(e, pgn.ErrLetters):
		key = "chess.pgn.letters"
	}
	return refuse(key, strconv.Itoa(e.Game), e.Move, e.Text, e.Cause)
}

func fromMove(e *game.MoveError) *sentence {
	var legal []string
	for _, m := range e.State.Moves() {
		legal = append(legal, game.MoveName(e.State, m))
	}
	key, squares := Key("engine.move.illegal"), 0
	if p, ok := e.State.(game.Placement); ok && movesAreSquares(e.State, p) {
		columns, rows := p.Size()
		key, squares = "engine.move.taken", columns*rows
		if e.Move < 1 || int(e.Move) > squares {
			key = "engine.move.off-board"
		}
		if e.Move == 0 {
			key = "engine.move.zero"
		}
	}
	if len(legal) == 0 {
		key = "engine.move.over"
	}
	return refuse(key, strconv.Itoa(int(e.Move)), e.State.String(), legal, squares)
}

// movesAreSquares is false in a game, such as Connect Four, where a move is a column.
func movesAreSquares(s game.State, p game.Placement) bool {
	columns, rows := p.Size()
	return len(s.Game().Start().Moves()) == columns*rows
}
