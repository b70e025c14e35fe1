package qlearn

// sweep updates the tried moves that lead to where a value has changed, then those
// that lead to them, each once at most. It returns how many values it changed.
func (a *Agent) sweep(changed *cell) int {
	queue, done := []*cell{changed}, map[*cell]bool{changed.group()[0]: true}
	for i := 0; i < len(queue); i++ {
		for _, twin := range queue[i].group() {
			for _, c := range twin.row.arrivals {
				if done[c.group()[0]] {
					continue
				}
				done[c.group()[0]] = true
				value := update(c.value, 0, twin.row.bestFor(c.row.turn), a.settings.Alpha, a.settings.Gamma)
				if value != c.value {
					c.set(value)
					queue = append(queue, c)
				}
			}
		}
	}
	return len(queue) - 1
}
