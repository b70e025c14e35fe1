package classroom

// mountParts builds the parts of the class on c.portal, each after those that it needs.
// A part that has something to close gives it to the portal's OnClose.
func (c *Class) mountParts() error {
	// Students' files.

	// Lessons and the grid.

	// Marks and the league.

	return nil
}
