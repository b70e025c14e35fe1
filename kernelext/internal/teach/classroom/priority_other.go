//go:build !linux

package classroom

// lowerPriority does nothing where a priority belongs to the whole process.
func lowerPriority() {}
