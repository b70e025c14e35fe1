package classroom

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// routeOriginal adds the routes of the original app, whose squares count from 0.
func (c *Class) routeOriginal() {
	for path, serve := range map[string]func(*student, *http.Request) (any, error){
		"train": c.originalTrain, "reset": c.originalReset, "ai_move": c.originalMove,
	} {
		c.portal.Public("POST /v1/"+path, func(_ http.ResponseWriter, r *http.Request) (any, error) {
			body, err := serve(cmp.Or(c.studentOf(r), c.shared), r)
			return body, withLine(err)
		})
	}
}

// An invalid is a bad request, in the shape that FastAPI gives it.
type invalid struct {
	kind  string
	field any
	input any
	cause error
}

func (e *invalid) Error() string { return e.cause.Error() }

// Detail implements [portal.Detailed].
func (e *invalid) Detail(lang message.Lang) (int, any) {
	where := []any{"body"}
	if e.field != nil {
		where = append(where, e.field)
	}
	return http.StatusUnprocessableEntity, object{"detail": []object{{"type": e.kind, "loc": where, "msg": lang.Explain(e.cause), "input": e.input}}}
}

// fields reads a body that must be a JSON object.
func fields(r *http.Request) (object, error) {
	data, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	data = []byte(textfile.Decode(data))
	var body any
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(json.RawMessage))); ok && len(data) > 0 {
		return nil, &invalid{"json_invalid", max(0, syntax.Offset-1), object{}, message.Refusal("classroom.v1.json")}
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if decoder.UseNumber(); decoder.Decode(&body) != nil || body == nil {
		return nil, &invalid{"missing", nil, nil, message.Refusal("classroom.v1.object")}
	}
	named, ok := body.(object)
	if !ok {
		return nil, &invalid{"model_attributes_type", nil, body, message.Refusal("classroom.v1.object")}
	}
	return named, nil
}

var wholeText = regexp.MustCompile(`^[+-]?\d+(_\d+)*(\.0+)?$`)

// episodesIn is as lenient as the original: 10, 10.0 and "10" are all ten.
func episodesIn(body object) (int, error) {
	input, given := body["episodes"]
	bad := func(kind string, cause error) (int, error) { return 0, &invalid{kind, "episodes", input, cause} }
	notWhole, n := message.Refusal("classroom.v1.episodes"), 5000.0
	switch v := input.(type) {
	case json.Number:
		n, _ = v.Float64() // too large is infinite, and refused below
	case string:
		if v = strings.TrimSpace(v); !wholeText.MatchString(v) {
			return bad("int_parsing", notWhole)
		}
		n, _ = strconv.ParseFloat(strings.ReplaceAll(v, "_", ""), 64)
	case bool:
		n = map[bool]float64{true: 1}[v]
	default:
		if given {
			return bad("int_type", notWhole)
		}
	}
	switch err := game.CheckRange("episodes", n, 0, qlearn.MaxEpisodes); {
	case n != math.Trunc(n):
		return bad("int_from_float", notWhole)
	case n < 0:
		return bad("greater_than_equal", err)
	case err != nil:
		return bad("less_than_equal", err)
	}
	return int(n), nil
}

func rounded(x float64, decimals int) json.Number {
	text := strings.TrimRight(strconv.FormatFloat(x, 'f', decimals, 64), "0")
	if strings.HasSuffix(text, ".") {
		text += "0" // a client in Python must get a float
	}
	return json.Number(text)
}

func (c *Class) originalTrain(s *student, r *http.Request) (any, error) {
	body, err := fields(r)
	if err != nil {
		return nil, err
	}
	episodes, err := episodesIn(body)
	if err != nil {
		return nil, err
	}
	start, answer := time.Now(), object{"trained_now": episodes}
	err = c.train(s, episodes, 0, func(a *qlearn.Agent) {
		answer["total_episodes"], answer["q_table_size"], answer["current_epsilon"] = a.Episodes(), a.States(), rounded(a.Epsilon(), 4)
	})
	answer["time_seconds"] = rounded(time.Since(start).Seconds(), 3)
	return answer, err
}

func (c *Class) originalReset(s *student, _ *http.Request) (any, error) {
	return object{"status": "reset_successful"}, c.reset(s, s.snapshot().Settings)
}

func boardIn(body object) (game.State, error) {
	input, given := body["board"]
	text, isText := input.(string)
	switch {
	case !given:
		return nil, &invalid{"missing", "board", body, message.Refusal("classroom.v1.board")}
	case !isText:
		return nil, &invalid{"string_type", "board", input, message.Refusal("classroom.v1.board")}
	case len([]rune(text)) != 9:
		return nil, &invalid{"value_error", "board", input, message.Refusal("classroom.v1.squares", len([]rune(text)))}
	case strings.Trim(text, "XO ") != "":
		return nil, &invalid{"value_error", "board", input, message.Refusal("classroom.v1.symbol", string([]rune(strings.Trim(text, "XO "))[0]))}
	}
	state, err := rules.Parse(text)
	if err != nil {
		return nil, &invalid{"value_error", "board", input, err}
	}
	return state, nil
}

func (c *Class) originalMove(s *student, r *http.Request) (any, error) {
	body, err := fields(r)
	if err != nil {
		return nil, err
	}
	state, err := boardIn(body)
	if err != nil {
		return nil, err
	}
	b, err := c.brainOf(s)
	if err != nil {
		return nil, err
	}
	values, move := object{}, game.Move(0)
	for _, e := range b.entries(state) {
		values[strconv.Itoa(int(e.Move)-1)] = rounded(e.Value, 4)
	}
	if !game.Over(state) {
		move = game.Pick(b.policy()(state), freshDice())
		state = state.Play(move)
	}
	return object{
		"updated_board": strings.ReplaceAll(state.String(), ".", " "), "game_over": game.Over(state),
		"winner":           map[game.Outcome]any{game.FirstWins: "X", game.SecondWins: "O", game.Drawn: "D"}[state.Outcome()],
		"ai_chosen_action": int(move) - 1, "current_q_values": values,
	}, nil
}
