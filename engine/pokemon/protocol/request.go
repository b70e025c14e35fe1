package protocol

import (
	"encoding/json"
	"fmt"
)

// A Request asks a player to choose, and tells it about its own team.
// One of Wait, TeamPreview, ForceSwitch and Active is set.
type Request struct {
	Wait        bool     `json:"wait,omitempty"`
	TeamPreview bool     `json:"teamPreview,omitempty"`
	ForceSwitch []bool   `json:"forceSwitch,omitempty"`
	Active      []Active `json:"active,omitempty"`
	Side        Side     `json:"side"`
	// Update says that this replaces a request whose answer was unavailable.
	Update bool `json:"update,omitempty"`
	// ID is a server's number for the request, to be sent back with the choice.
	ID int `json:"rqid,omitempty"`
}

// Active is what the Pokémon in battle may do.
type Active struct {
	// Moves has a single entry for Struggle, Recharge or a move that it is locked into.
	Moves   []Move `json:"moves"`
	Trapped bool   `json:"trapped,omitempty"`
	// MaybeTrapped warns that something hidden may make a switch unavailable.
	MaybeTrapped bool `json:"maybeTrapped,omitempty"`
	// CanTerastallize is the Tera type, or empty.
	CanTerastallize string `json:"canTerastallize,omitempty"`
}

// A Move is one that a request offers.
type Move struct {
	Name string `json:"move"`
	ID   string `json:"id"`
	// MaxPP is zero where the request gives no PP: for Struggle and for a locked move.
	PP       int  `json:"pp"`
	MaxPP    int  `json:"maxpp,omitempty"`
	Disabled Flag `json:"disabled"`
}

// A Flag is a boolean that Showdown may also send as a string, which is true unless empty.
type Flag bool

// UnmarshalJSON reads either form.
func (f *Flag) UnmarshalJSON(data []byte) error {
	text := string(data)
	*f = text != "false" && text != `""` && text != "null"
	return nil
}

// Side is the player's own team.
type Side struct {
	Name string `json:"name"`
	// ID is "p1" or "p2".
	ID string `json:"id"`
	// Pokemon is in the order that a choice counts by, which every switch changes.
	Pokemon []Pokemon `json:"pokemon"`
}

// A Pokemon is a member of the player's team. Moves, items and abilities go by their ids.
type Pokemon struct {
	Ident       string   `json:"ident"`
	Details     string   `json:"details"`
	Condition   string   `json:"condition"`
	Active      bool     `json:"active"`
	Stats       Stats    `json:"stats"`
	Moves       []string `json:"moves"`
	BaseAbility string   `json:"baseAbility"`
	Item        string   `json:"item"`
	Ability     string   `json:"ability"`
	// Reviving says that it has used Revival Blessing, so the choice is among the fainted.
	Reviving      bool   `json:"reviving"`
	TeraType      string `json:"teraType"`
	Terastallized string `json:"terastallized"`
}

// Stats are a Pokémon's stats but for HP, which is in its condition.
type Stats struct {
	Atk int `json:"atk"`
	Def int `json:"def"`
	SpA int `json:"spa"`
	SpD int `json:"spd"`
	Spe int `json:"spe"`
}

// ParseRequest reads the JSON that follows "|request|".
func ParseRequest(text string) (*Request, error) {
	var r Request
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		return nil, fmt.Errorf("reading a request: %w", err)
	}
	if _, ok := ParseIdent(r.Side.ID); !ok {
		return nil, fmt.Errorf("reading a request: %q is not a side of a single battle", r.Side.ID)
	}
	return &r, nil
}
