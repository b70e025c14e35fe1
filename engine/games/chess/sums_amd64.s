//go:build !purego

#include "textflag.h"

// EACH takes a step for each 16 bytes of the 64 neurons.
#define EACH(step) step(0); step(16); step(32); step(48); step(64); step(80); step(96); step(112)

#define ADD(at) MOVOU at(AX), X0; MOVOU at(BX), X1; PADDQ X1, X0; MOVOU X0, at(AX)
#define SUBTRACT(at) MOVOU at(AX), X0; MOVOU at(BX), X1; PSUBQ X1, X0; MOVOU X0, at(AX)

// X2 holds zero and X3 lit-1, in each place, and X4 the total.
#define VOTE(at) \
	MOVOU   at(AX), X0; MOVOU at(BX), X1; PADDQ X1, X0; \
	PSUBUSW X2, X0; PMINSW X3, X0; PMULLW X0, X0; PSRLW $4, X0; \
	MOVOU   at(CX), X1; PMADDWL X1, X0; PADDL X0, X4

// func add(s, part *sums)
TEXT ·add(SB), NOSPLIT, $0-16
	MOVQ s+0(FP), AX
	MOVQ part+8(FP), BX
	EACH(ADD)
	RET

// func subtract(s, part *sums)
TEXT ·subtract(SB), NOSPLIT, $0-16
	MOVQ s+0(FP), AX
	MOVQ part+8(FP), BX
	EACH(SUBTRACT)
	RET

// func vote(s, bias *sums, say *[neurons]int16) int
TEXT ·vote(SB), NOSPLIT, $0-32
	MOVQ    s+0(FP), AX
	MOVQ    bias+8(FP), BX
	MOVQ    say+16(FP), CX
	PCMPEQW X2, X2
	PCMPEQW X3, X3
	PSLLW   $15, X2
	PSRLW   $8, X3
	PXOR    X4, X4
	EACH(VOTE)
	PSHUFD  $0x4e, X4, X0
	PADDL   X0, X4
	PSHUFD  $0xb1, X4, X0
	PADDL   X0, X4
	MOVL    X4, AX
	MOVLQSX AX, AX
	MOVQ    AX, ret+24(FP)
	RET
