#include "textflag.h"

// func Prefetch(lines Lines)
TEXT ·Prefetch(SB), NOSPLIT, $0-24
	MOVQ lines_base+0(FP), SI
	MOVQ lines_len+8(FP), CX

next:
	DECQ       CX
	JS         done
	MOVQ       (SI), AX
	PREFETCHT0 (AX)
	ADDQ       $8, SI
	JMP        next

done:
	RET
