//go:build !purego

#include "textflag.h"

// These take a positive multiple of eight numbers. AX counts up to CX.

#define UNTIL_DONE(label) ADDQ $8, AX; CMPQ AX, CX; JLT label; VZEROUPPER

// func addAVX(dst, a, b []float32)
TEXT ·addAVX(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ a_base+24(FP), SI
	MOVQ b_base+48(FP), DX
	XORQ AX, AX

next:
	VMOVUPS (SI)(AX*4), Y0
	VADDPS  (DX)(AX*4), Y0, Y0
	VMOVUPS Y0, (DI)(AX*4)
	UNTIL_DONE(next)
	RET

// func reluAVX(y, x []float32)
TEXT ·reluAVX(SB), NOSPLIT, $0-48
	MOVQ   y_base+0(FP), DI
	MOVQ   y_len+8(FP), CX
	MOVQ   x_base+24(FP), SI
	XORQ   AX, AX
	VXORPS Y1, Y1, Y1

next:
	VMAXPS  (SI)(AX*4), Y1, Y0
	VMOVUPS Y0, (DI)(AX*4)
	UNTIL_DONE(next)
	RET

// func reluBackAVX(dx, dy, y []float32)
TEXT ·reluBackAVX(SB), NOSPLIT, $0-72
	MOVQ   dx_base+0(FP), DI
	MOVQ   dx_len+8(FP), CX
	MOVQ   dy_base+24(FP), SI
	MOVQ   y_base+48(FP), DX
	XORQ   AX, AX
	VXORPS Y1, Y1, Y1

next:
	VCMPPS  $1, (DX)(AX*4), Y1, Y0 // all ones where 0 < y
	VANDPS  (SI)(AX*4), Y0, Y0
	VADDPS  (DI)(AX*4), Y0, Y0
	VMOVUPS Y0, (DI)(AX*4)
	UNTIL_DONE(next)
	RET

DATA expTable<>+0(SB)/4, $0xc1f00000 // expFloor
DATA expTable<>+4(SB)/4, $0x3fb8aa3b // 1/ln 2
DATA expTable<>+8(SB)/4, $0x3f317218 // ln 2
DATA expTable<>+12(SB)/4, $0x3ab60b61 // 1/6!
DATA expTable<>+16(SB)/4, $0x3c088889 // 1/5!
DATA expTable<>+20(SB)/4, $0x3d2aaaab // 1/4!
DATA expTable<>+24(SB)/4, $0x3e2aaaab // 1/3!
DATA expTable<>+28(SB)/4, $0x3f000000 // 1/2!
DATA expTable<>+32(SB)/4, $0x3f800000 // 1
GLOBL expTable<>(SB), RODATA|NOPTR, $36

// expAVX splits x into n·ln 2 + r. The rest r is small enough for a short Taylor series,
// and multiplying by 2 to the n is adding n to the exponent's bits.
// func expAVX(x []float32)
TEXT ·expAVX(SB), NOSPLIT, $0-24
	MOVQ x_base+0(FP), DI
	MOVQ x_len+8(FP), CX
	XORQ AX, AX
	VBROADCASTSS expTable<>+0(SB), Y4
	VBROADCASTSS expTable<>+4(SB), Y5
	VBROADCASTSS expTable<>+8(SB), Y6
	VBROADCASTSS expTable<>+12(SB), Y7
	VBROADCASTSS expTable<>+16(SB), Y8
	VBROADCASTSS expTable<>+20(SB), Y9
	VBROADCASTSS expTable<>+24(SB), Y10
	VBROADCASTSS expTable<>+28(SB), Y11
	VBROADCASTSS expTable<>+32(SB), Y12

next:
	VMAXPS       (DI)(AX*4), Y4, Y0
	VMULPS       Y5, Y0, Y1
	VCVTPS2DQ    Y1, Y1             // n
	VCVTDQ2PS    Y1, Y2
	VFNMADD231PS Y6, Y2, Y0         // r
	VMOVAPS      Y7, Y2
	VFMADD213PS  Y8, Y0, Y2
	VFMADD213PS  Y9, Y0, Y2
	VFMADD213PS  Y10, Y0, Y2
	VFMADD213PS  Y11, Y0, Y2
	VFMADD213PS  Y12, Y0, Y2
	VFMADD213PS  Y12, Y0, Y2
	VPSLLD       $23, Y1, Y1
	VPADDD       Y1, Y2, Y2
	VMOVUPS      Y2, (DI)(AX*4)
	UNTIL_DONE(next)
	RET
