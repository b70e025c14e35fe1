//go:build !purego

#include "textflag.h"

// Layer norm over rows of a multiple of eight numbers. CX is the rows left, and AX counts up
// to R11, the columns.

// MEAN leaves in every lane of sum the total of its lanes times Y14, which is 1/cols.
#define MEAN(sum) \
	VPERM2F128 $1, sum, sum, Y13; VADDPS Y13, sum, sum; \
	VPERMILPS $0x4e, sum, Y13; VADDPS Y13, sum, sum; \
	VPERMILPS $0xb1, sum, Y13; VADDPS Y13, sum, sum; \
	VMULPS Y14, sum, sum

#define ALONG_ROW(label) ADDQ $8, AX; CMPQ AX, R11; JLT label; XORQ AX, AX

// NEXT_ROW moves on in the three matrices and in the scales.
#define NEXT_ROW(label) \
	LEAQ (SI)(R11*4), SI; LEAQ (DI)(R11*4), DI; LEAQ (DX)(R11*4), DX; \
	ADDQ $4, BX; DECQ CX; JNZ label

// func normaliseAVX(y, unit, scales, x, gain, bias *float32, rows, cols int, perCol, epsilon float32)
TEXT ·normaliseAVX(SB), NOSPLIT, $0-72
	MOVQ         y+0(FP), DI
	MOVQ         unit+8(FP), DX
	MOVQ         scales+16(FP), BX
	MOVQ         x+24(FP), SI
	MOVQ         gain+32(FP), R8
	MOVQ         bias+40(FP), R9
	MOVQ         rows+48(FP), CX
	MOVQ         cols+56(FP), R11
	VBROADCASTSS perCol+64(FP), Y14
	VMOVSS       epsilon+68(FP), X12
	MOVL         $0x3f800000, AX     // 1.0
	VMOVD        AX, X11
	XORQ         AX, AX

row:
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1

mean:
	VADDPS (SI)(AX*4), Y0, Y0
	ALONG_ROW(mean)
	MEAN(Y0)

variance:
	VSUBPS       (SI)(AX*4), Y0, Y2
	VFMADD231PS  Y2, Y2, Y1
	ALONG_ROW(variance)
	MEAN(Y1)
	VADDSS       X12, X1, X1
	VSQRTSS      X1, X1, X1
	VDIVSS       X1, X11, X1
	VMOVSS       X1, (BX)
	VBROADCASTSS X1, Y1

write:
	VMOVUPS     (SI)(AX*4), Y2
	VSUBPS      Y0, Y2, Y2
	VMULPS      Y1, Y2, Y2
	VMOVUPS     Y2, (DX)(AX*4)
	VMOVUPS     (R9)(AX*4), Y3
	VFMADD231PS (R8)(AX*4), Y2, Y3
	VMOVUPS     Y3, (DI)(AX*4)
	ALONG_ROW(write)
	NEXT_ROW(row)
	VZEROUPPER
	RET

// func normaliseBackAVX(dx, dGain, dBias, dy, unit, scales, gain *float32, rows, cols int, perCol float32)
TEXT ·normaliseBackAVX(SB), NOSPLIT, $0-76
	MOVQ         dx+0(FP), DI
	MOVQ         dGain+8(FP), R9
	MOVQ         dBias+16(FP), R10
	MOVQ         dy+24(FP), SI
	MOVQ         unit+32(FP), DX
	MOVQ         scales+40(FP), BX
	MOVQ         gain+48(FP), R8
	MOVQ         rows+56(FP), CX
	MOVQ         cols+64(FP), R11
	VBROADCASTSS perCol+72(FP), Y14
	XORQ         AX, AX

row:
	VXORPS Y0, Y0, Y0 // shift
	VXORPS Y1, Y1, Y1 // stretch

sums:
	VMOVUPS      (SI)(AX*4), Y2
	VMOVUPS      (DX)(AX*4), Y3
	VMOVUPS      (R9)(AX*4), Y4
	VFMADD231PS  Y2, Y3, Y4
	VMOVUPS      Y4, (R9)(AX*4)
	VADDPS       (R10)(AX*4), Y2, Y4
	VMOVUPS      Y4, (R10)(AX*4)
	VMULPS       (R8)(AX*4), Y2, Y2
	VADDPS       Y2, Y0, Y0
	VFMADD231PS  Y2, Y3, Y1
	ALONG_ROW(sums)
	MEAN(Y0)
	MEAN(Y1)
	VBROADCASTSS (BX), Y5

write:
	VMOVUPS      (SI)(AX*4), Y2
	VFMSUB132PS  (R8)(AX*4), Y0, Y2
	VFNMADD231PS (DX)(AX*4), Y1, Y2
	VFMADD213PS  (DI)(AX*4), Y5, Y2
	VMOVUPS      Y2, (DI)(AX*4)
	ALONG_ROW(write)
	NEXT_ROW(row)
	VZEROUPPER
	RET
