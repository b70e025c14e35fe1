//go:build !purego

#include "textflag.h"

// These follow one link at a time, over rows of a multiple of four numbers: eight at a time,
// and then four if some remain.
//
// DI, SI       the two matrices        R11, R12  bytes in a row, and in its whole vectors
// R8, R9, R10  to, from and weights    AX, BX    this link's two rows
// CX           links left              DX        the place in them

// LINKS loads the arguments that follow the two matrices, and turns the columns into bytes.
#define LINKS \
	MOVQ to+16(FP), R8; MOVQ from+24(FP), R9; MOVQ weights+32(FP), R10; MOVQ links+40(FP), CX; MOVQ cols+48(FP), R11; \
	SHLQ $2, R11; MOVQ R11, R12; ANDQ $-32, R12

#define FIND_ROWS \
	MOVL (R8), AX; IMULQ R11, AX; ADDQ DI, AX; \
	MOVL (R9), BX; IMULQ R11, BX; ADDQ SI, BX; \
	XORQ DX, DX

#define NEXT_LINK(label) ADDQ $4, R8; ADDQ $4, R9; ADDQ $4, R10; DECQ CX; JNZ label

// func mixAVX(dst, src *float32, to, from *int32, weights *float32, links, cols int)
TEXT ·mixAVX(SB), NOSPLIT, $0-56
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	LINKS

link:
	FIND_ROWS
	VBROADCASTSS (R10), Y1
	TESTQ        R12, R12
	JZ           four

eight:
	VMOVUPS     (AX)(DX*1), Y0
	VFMADD231PS (BX)(DX*1), Y1, Y0
	VMOVUPS     Y0, (AX)(DX*1)
	ADDQ        $32, DX
	CMPQ        DX, R12
	JLT         eight
	CMPQ        DX, R11
	JEQ         done

four:
	VMOVUPS     (AX)(DX*1), X0
	VFMADD231PS (BX)(DX*1), X1, X0
	VMOVUPS     X0, (AX)(DX*1)

done:
	NEXT_LINK(link)
	VZEROUPPER
	RET

// func dotsAVX(a, b *float32, to, from *int32, weights *float32, links, cols int)
TEXT ·dotsAVX(SB), NOSPLIT, $0-56
	MOVQ a+0(FP), DI
	MOVQ b+8(FP), SI
	LINKS

link:
	FIND_ROWS
	VXORPS Y0, Y0, Y0
	TESTQ  R12, R12
	JZ     four

eight:
	VMOVUPS      (AX)(DX*1), Y1
	VFMADD231PS  (BX)(DX*1), Y1, Y0
	ADDQ         $32, DX
	CMPQ         DX, R12
	JLT          eight
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	CMPQ         DX, R11
	JEQ          done

four:
	VMOVUPS     (AX)(DX*1), X1
	VFMADD231PS (BX)(DX*1), X1, X0

done:
	VMOVHLPS  X0, X0, X1
	VADDPS    X1, X0, X0
	VMOVSHDUP X0, X1
	VADDSS    X1, X0, X0
	VMOVSS    X0, (R10)
	NEXT_LINK(link)
	VZEROUPPER
	RET
