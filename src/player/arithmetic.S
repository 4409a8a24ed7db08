/* Multiplication and division in 32 bits, under the names that the compiler calls. Its own library holds 68020
 * code. Each takes two longs on the stack, answers in d0, and changes only d0, d1, a0 and a1. */

	.section .text.__mulsi3,"ax"
	.globl	__mulsi3
__mulsi3:
	move.w	4(sp),d0		| each high word by the other's low word
	mulu	10(sp),d0
	move.w	6(sp),d1
	mulu	8(sp),d1
	add.w	d1,d0
	swap	d0
	clr.w	d0
	move.w	6(sp),d1
	mulu	10(sp),d1
	add.l	d1,d0
	rts

	.section .text.divide,"ax"
	.globl	__udivsi3
__udivsi3:
	movem.l	4(sp),d0-d1

/* Divides d0 by d1, unsigned, and leaves the quotient in d0 and the remainder in d1. A divisor of 0 takes the
 * processor's own exception. */
divide:
	move.l	d2,a0
	cmp.l	#0xffff,d1
	jhi	long_divisor
	move.l	d0,d2
	divu	d1,d0
	jvs	long_quotient
	swap	d0
	move.w	d0,d1
	clr.w	d0
	swap	d0
	move.l	a0,d2
	rts

/* A word at a time, as on paper. */
long_quotient:
	clr.w	d2
	swap	d2
	divu	d1,d2			| the quotient's high word, under the remainder so far
	swap	d0
	move.w	d2,d0
	swap	d0			| that word, over the dividend's low word
	move.w	d0,d2
	divu	d1,d2
	move.w	d2,d0
	swap	d2
	move.w	d2,d1
	move.l	a0,d2
	rts

/* The quotient has 16 bits at most, which shift into d0 as the dividend's low word shifts out into the
 * remainder. a1 is the divisor. The remainder never exceeds the dividend, so it cannot overflow. */
long_divisor:
	move.l	d1,a1
	move.l	d0,d1
	clr.w	d1
	swap	d1
	swap	d0
	clr.w	d0
	moveq	#16-1,d2
1:	add.l	d0,d0
	addx.l	d1,d1
	cmp.l	a1,d1
	jcs	2f
	sub.l	a1,d1
	addq.w	#1,d0
2:	dbra	d2,1b
	move.l	a0,d2
	rts

	.globl	__umodsi3
__umodsi3:
	movem.l	4(sp),d0-d1
	jbsr	divide
	move.l	d1,d0
	rts

/* For a routine that has just been called. */
divide_magnitudes:
	move.l	8(sp),d0
	jpl	1f
	neg.l	d0
1:	move.l	12(sp),d1
	jpl	divide
	neg.l	d1
	jra	divide

/* C rounds towards zero, so the quotient is negative if the signs differ, */
	.globl	__divsi3
__divsi3:
	jbsr	divide_magnitudes
	tst.w	4(sp)
	jpl	1f
	neg.l	d0
1:	tst.w	8(sp)
	jpl	2f
	neg.l	d0
2:	rts

/* and the remainder has the dividend's sign. */
	.globl	__modsi3
__modsi3:
	jbsr	divide_magnitudes
	move.l	d1,d0
	tst.w	4(sp)
	jpl	1f
	neg.l	d0
1:	rts
