//go:build !purego

#include "textflag.h"

// A strip is 16 or 8 columns of a product; its plain twin is product.plain. Six rows of sums
// stay in registers while the strip of b goes by, so each number loaded is used many times.
// Every sum is added up in the same order, so a row's result does not depend on its neighbours.
//
// DI, DX, SI  the next row of c, start and a    R8        rows left
// AX, BX, CX  places in a and b, and steps left R9, R10   row lengths of b and c, and of start
// Y12, Y13    a row of the strip of b           R11, R12  steps down and along a
//                                               R13, R14  three and five steps down a

// ARGUMENTS loads those of either strip, and turns the steps into bytes.
#define ARGUMENTS \
	MOVQ c+0(FP), DI; MOVQ start+8(FP), DX; MOVQ a+16(FP), SI; MOVQ rows+32(FP), R8; \
	MOVQ cols+48(FP), R9; MOVQ startRow+56(FP), R10; MOVQ aRow+64(FP), R11; MOVQ aCol+72(FP), R12; \
	SHLQ $2, R9; SHLQ $2, R10; SHLQ $2, R11; SHLQ $2, R12; \
	LEAQ (R11)(R11*2), R13; LEAQ (R11)(R11*4), R14

// The outer loops take n rows at a time for as long as so many are left, and the inner ones go down b.
#define NEED_ROWS(n, otherwise) CMPQ R8, $n; JLT otherwise
#define NEXT_ROWS(n, label) SUBQ $n, R8; JMP label
#define FIRST_STEP MOVQ SI, AX; MOVQ b+24(FP), BX; MOVQ inner+40(FP), CX
#define NEXT_STEP(label) ADDQ R12, AX; ADDQ R9, BX; DECQ CX; JNZ label

#define LOAD16(lo, hi) VMOVUPS (DX), lo; VMOVUPS 32(DX), hi; ADDQ R10, DX
#define FMA16(at, lo, hi) VBROADCASTSS at, Y14; VFMADD231PS Y12, Y14, lo; VFMADD231PS Y13, Y14, hi
#define STORE16(lo, hi) VMOVUPS lo, (DI); VMOVUPS hi, 32(DI); ADDQ R9, DI; ADDQ R11, SI

#define LOAD8(sum) VMOVUPS (DX), sum; ADDQ R10, DX
#define FMA8(at, sum) VBROADCASTSS at, Y14; VFMADD231PS Y12, Y14, sum
#define STORE8(sum) VMOVUPS sum, (DI); ADDQ R9, DI; ADDQ R11, SI

// func strip16(c, start, a, b *float32, rows, inner, cols, startRow, aRow, aCol int)
TEXT ·strip16(SB), NOSPLIT, $0-80
	ARGUMENTS

six:
	NEED_ROWS(6, two)
	LOAD16(Y0, Y1)
	LOAD16(Y2, Y3)
	LOAD16(Y4, Y5)
	LOAD16(Y6, Y7)
	LOAD16(Y8, Y9)
	LOAD16(Y10, Y11)
	FIRST_STEP

sixSum:
	VMOVUPS (BX), Y12
	VMOVUPS 32(BX), Y13
	FMA16((AX), Y0, Y1)
	FMA16((AX)(R11*1), Y2, Y3)
	FMA16((AX)(R11*2), Y4, Y5)
	FMA16((AX)(R13*1), Y6, Y7)
	FMA16((AX)(R11*4), Y8, Y9)
	FMA16((AX)(R14*1), Y10, Y11)
	NEXT_STEP(sixSum)
	STORE16(Y0, Y1)
	STORE16(Y2, Y3)
	STORE16(Y4, Y5)
	STORE16(Y6, Y7)
	STORE16(Y8, Y9)
	STORE16(Y10, Y11)
	NEXT_ROWS(6, six)

two:
	NEED_ROWS(2, one)
	LOAD16(Y0, Y1)
	LOAD16(Y2, Y3)
	FIRST_STEP

twoSum:
	VMOVUPS (BX), Y12
	VMOVUPS 32(BX), Y13
	FMA16((AX), Y0, Y1)
	FMA16((AX)(R11*1), Y2, Y3)
	NEXT_STEP(twoSum)
	STORE16(Y0, Y1)
	STORE16(Y2, Y3)
	NEXT_ROWS(2, two)

one:
	NEED_ROWS(1, done)
	LOAD16(Y0, Y1)
	FIRST_STEP

oneSum:
	VMOVUPS (BX), Y12
	VMOVUPS 32(BX), Y13
	FMA16((AX), Y0, Y1)
	NEXT_STEP(oneSum)
	STORE16(Y0, Y1)
	NEXT_ROWS(1, one)

done:
	VZEROUPPER
	RET

// func strip8(c, start, a, b *float32, rows, inner, cols, startRow, aRow, aCol int)
TEXT ·strip8(SB), NOSPLIT, $0-80
	ARGUMENTS

six:
	NEED_ROWS(6, one)
	LOAD8(Y0)
	LOAD8(Y1)
	LOAD8(Y2)
	LOAD8(Y3)
	LOAD8(Y4)
	LOAD8(Y5)
	FIRST_STEP

sixSum:
	VMOVUPS (BX), Y12
	FMA8((AX), Y0)
	FMA8((AX)(R11*1), Y1)
	FMA8((AX)(R11*2), Y2)
	FMA8((AX)(R13*1), Y3)
	FMA8((AX)(R11*4), Y4)
	FMA8((AX)(R14*1), Y5)
	NEXT_STEP(sixSum)
	STORE8(Y0)
	STORE8(Y1)
	STORE8(Y2)
	STORE8(Y3)
	STORE8(Y4)
	STORE8(Y5)
	NEXT_ROWS(6, six)

one:
	NEED_ROWS(1, done)
	LOAD8(Y0)
	FIRST_STEP

oneSum:
	VMOVUPS (BX), Y12
	FMA8((AX), Y0)
	NEXT_STEP(oneSum)
	STORE8(Y0)
	NEXT_ROWS(1, one)

done:
	VZEROUPPER
	RET

// Column writes the two halves of a register as four numbers of two rows of dst, four rows apart.
#define COLUMN(whole, low) VMOVUPS low, (DI); VEXTRACTF128 $1, whole, (DI)(R8*4); ADDQ R8, DI

// transposeAVX turns four rows of src, eight columns at a time.
// func transposeAVX(dst, src *float32, rows, cols int)
TEXT ·transposeAVX(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ rows+16(FP), R8
	MOVQ cols+24(FP), CX
	SHLQ $2, R8
	LEAQ (CX*4), R9
	LEAQ (R9)(R9*2), R10

next:
	VMOVUPS   (SI), Y0
	VMOVUPS   (SI)(R9*2), Y2
	VUNPCKHPS (SI)(R9*1), Y0, Y1
	VUNPCKLPS (SI)(R9*1), Y0, Y0
	VUNPCKHPS (SI)(R10*1), Y2, Y3
	VUNPCKLPS (SI)(R10*1), Y2, Y2
	VUNPCKLPD Y2, Y0, Y4
	VUNPCKHPD Y2, Y0, Y5
	VUNPCKLPD Y3, Y1, Y6
	VUNPCKHPD Y3, Y1, Y7
	COLUMN(Y4, X4)
	COLUMN(Y5, X5)
	COLUMN(Y6, X6)
	COLUMN(Y7, X7)
	LEAQ      (DI)(R8*4), DI
	ADDQ      $32, SI
	SUBQ      $8, CX
	JNZ       next
	VZEROUPPER
	RET
