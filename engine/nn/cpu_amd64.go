//go:build !purego

package nn

import "sync"

var processor struct {
	once sync.Once
	avx2 bool
}

// accelerated reports whether the kernels run in assembly.
func accelerated() bool {
	processor.once.Do(func() { processor.avx2 = hasAVX2() })
	return processor.avx2
}

// hasAVX2 asks whether the processor has AVX2 and FMA, and the system saves their registers.
func hasAVX2() bool {
	const (
		fmaXsaveAVX = 1<<12 | 1<<27 | 1<<28
		avx2        = 1 << 5
		xmmYmm      = 1<<1 | 1<<2
	)
	if leaves, _, _ := cpuid(0); leaves < 7 {
		return false
	}
	_, _, features := cpuid(1)
	_, extended, _ := cpuid(7)
	return features&fmaXsaveAVX == fmaXsaveAVX && extended&avx2 != 0 && savedRegisters()&xmmYmm == xmmYmm
}

func cpuid(leaf uint32) (a, b, c uint32)
func savedRegisters() uint32
