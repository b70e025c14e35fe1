package qlearn

import "math"

// sweep updates the tried moves that lead to where a value has changed, then those
// that lead to them, each once at most. It returns how many values it changed.
func (a *Agent) sweep(changed *cell) (swept int) {
	queue, done := []*cell{changed}, map[*cell]bool{changed.group()[0]: true}
	for i := 0; i < len(queue); i++ {
		for _, twin := range queue[i].group() {
			for _, c := range twin.row.arrivals {
				if done[c.group()[0]] {
					continue
				}
				done[c.group()[0]] = true
				reward, future := 0.0, twin.row.bestFor(c.row.turn)
				if a.fates != nil {
					reward, future = a.expect(c)
				}
				value := update(c.value, reward, future, a.settings.Alpha, a.settings.Gamma)
				if value == c.value {
					continue
				}
				if swept++; a.fates == nil || math.Abs(value-c.value) >= ripple {
					queue = append(queue, c)
				}
				c.set(value)
			}
		}
	}
	return swept
}
