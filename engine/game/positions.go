package game

// Positions lists every position that can arise in g, nearest to the start
// first. It returns a [*SizeError] if there are more than limit.
func Positions(g Game, limit int) ([]State, error) {
	found := []State{g.Start()}
	seen := map[State]bool{g.Start(): true}
	for i := 0; i < len(found); i++ {
		for _, m := range found[i].Moves() {
			for _, branch := range Branches(found[i], m) {
				if !seen[branch.To] {
					seen[branch.To] = true
					found = append(found, branch.To)
				}
			}
		}
		if len(found) > limit {
			return nil, &SizeError{Game: g.Name(), Limit: limit}
		}
	}
	return found, nil
}
