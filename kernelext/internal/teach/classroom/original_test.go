package classroom_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestTheOriginalRoutesAnswerAsTheyDid(t *testing.T) {
	url, _ := serve(t)
	c := newClient(t, url)
	c.want(200, "POST /v1/ai_move", `{"board": "XOXXOOOX "}`,
		`{"ai_chosen_action":8,"current_q_values":{"8":0.0},"game_over":true,"updated_board":"XOXXOOOXX","winner":"D"}`)
	c.want(200, "POST /v1/ai_move", `{"board": "XXXOO    "}`,
		`{"ai_chosen_action":-1,"current_q_values":{},"game_over":true,"updated_board":"XXXOO    ","winner":"X"}`)
	c.want(200, "POST /v1/ai_move", `{"board": "X        "}`, `"winner":null`, `"game_over":false`, `{"1":0.0,"2":0.0,`)
	c.want(200, "POST /v1/train", `{}`, `"trained_now":5000`, `"total_episodes":5000`, `"current_epsilon":0.2231`, `"q_table_size":3`, `"time_seconds":`)
	for _, ten := range []string{`"10"`, `10.0`, `1e1`, `" 10 "`} {
		c.want(200, "POST /v1/train", `{"episodes": `+ten+`}`, `"trained_now":10}`)
	}
	c.want(200, "POST /v1/train", `{"episodes": 250000}`, `"total_episodes":255040`)
	c.want(200, "POST /v1/reset", "ignored", `{"status":"reset_successful"}`)
	c.want(200, "POST /v1/train", `{"episodes": 0}`, `"total_episodes":0`, `"current_epsilon":1.0`)
	c.want(404, "POST /v1/absent", "", `{"detail":"Not Found"}`)
	c.want(405, "GET /v1/train", "", `{"detail":"Method Not Allowed"}`)
	c.want(200, "GET /openapi.json", "", `"/v1/train"`, `"/v1/reset"`, `"/v1/ai_move"`)
}

func TestABadRequestGets422WithItsCause(t *testing.T) {
	url, _ := serve(t)
	for _, c := range [][4]string{
		{"train", `{"episodes": -1}`, "greater_than_equal", "not -1"},
		{"train", `{"episodes": 1e999}`, "less_than_equal", "10,000,000"},
		{"train", `{"episodes": 1.5}`, "int_from_float", `"loc":["body","episodes"]`},
		{"train", `{"episodes": "ten"}`, "int_parsing", "whole number"},
		{"train", `{"episodes": null}`, "int_type", "whole number"},
		{"train", ``, "missing", `"loc":["body"]`},
		{"train", `[]`, "model_attributes_type", "object"},
		{"train", `{"episodes"`, "json_invalid", "not valid JSON"},
		{"ai_move", `{}`, "missing", `"loc":["body","board"]`},
		{"ai_move", `{"board": 5}`, "string_type", "nine squares"},
		{"ai_move", `{"board": "X"}`, "value_error", "this one has 1"},
		{"ai_move", `{"board": "X 0     ñ"}`, "value_error", `contains \"0\"`},
		{"ai_move", `{"board": "XX       "}`, "value_error", "impossible"},
		{"ai_move", `{"board": "XXXOOO   "}`, "value_error", "both sides"},
	} {
		newClient(t, url).want(422, "POST /v1/"+c[0], c[1], `{"detail":[{`, `"type":"`+c[2], c[3])
	}
}

func TestNoBodyGets500(t *testing.T) {
	url, _ := serve(t)
	ana := joined(t, url, "Ana")
	routes := strings.Split("POST /v1/train,POST /v1/ai_move,POST /api/train,POST /api/move,POST /api/game,POST /api/step,PUT /api/settings,PUT /api/script,PUT /api/agent", ",")
	keys := rapid.SampledFrom(strings.Fields("episodes board turn move foe starter whole method alpha epsilon kind source"))
	values := rapid.OneOf(
		rapid.SampledFrom([]any{nil, true, -1, 0, 1, 0.5, 1e30, "fast", "sarsa", "reward", "agent", "5", []any{}}),
		rapid.StringOfN(rapid.RuneFrom([]rune("XO  ")), 8, 9, -1).AsAny(),
	)
	rapid.Check(t, func(t *rapid.T) {
		body, _ := json.Marshal(rapid.MapOf(keys, values).Draw(t, "body"))
		if status, reply := ana.send(rapid.SampledFrom(routes).Draw(t, "route"), string(body)); status == 0 || status >= 500 || !json.Valid([]byte(reply)) {
			t.Fatalf("got %d %s", status, reply)
		}
	})
}
