//go:build !amd64 || purego

package chess

func add(s, part *sums)                           { addPlainly(s, part) }
func subtract(s, part *sums)                      { subtractPlainly(s, part) }
func vote(s, bias *sums, say *[neurons]int16) int { return votePlainly(s, bias, say) }
