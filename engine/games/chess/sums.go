package chess

// sums holds a number for each neuron, four to a word, so that one addition serves four.
type sums [neurons / 4]uint64

// zero is what a neuron's sum starts from. It keeps the sum positive, so that none borrows from its neighbour.
const zero = 1 << 15

func packed(values *[neurons]int16, offset int) (s sums) {
	for i, v := range values {
		s[i/4] += uint64(int(v)+offset) << (i % 4 * 16)
	}
	return s
}

func addPlainly(s, part *sums) {
	for i := 0; i < len(s); i += 4 {
		s[i], s[i+1], s[i+2], s[i+3] = s[i]+part[i], s[i+1]+part[i+1], s[i+2]+part[i+2], s[i+3]+part[i+3]
	}
}

func subtractPlainly(s, part *sums) {
	for i := 0; i < len(s); i += 4 {
		s[i], s[i+1], s[i+2], s[i+3] = s[i]-part[i], s[i+1]-part[i+1], s[i+2]-part[i+2], s[i+3]-part[i+3]
	}
}

// coarse is how many bits a neuron's square drops, so that a vote fits in 32.
const coarse = 4

// votePlainly cuts each neuron to the range from 0 to lit-1, squares it, and weighs it by its say.
func votePlainly(s, bias *sums, say *[neurons]int16) (total int) {
	const ones = 0x0001_0001_0001_0001
	for i, word := range s {
		word += bias[i]
		if word &= (word >> 15 & ones) * (zero - 1); word == 0 {
			continue
		}
		word |= ((word + ones*(zero-lit)) >> 15 & ones) * (lit - 1)
		a, b, c, d := int(uint8(word)), int(uint8(word>>16)), int(uint8(word>>32)), int(uint8(word>>48))
		total += a*a>>coarse*int(say[4*i]) + b*b>>coarse*int(say[4*i+1]) + c*c>>coarse*int(say[4*i+2]) + d*d>>coarse*int(say[4*i+3])
	}
	return total
}
