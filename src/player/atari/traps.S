/* int32_t NAME (const uint16_t *arguments, uint32_t size): the system takes its arguments from the stack. */
	.macro	TRAP_WITH name, number
	.globl	\name
\name:	movem.l	d2/a2/a6,-(sp)
	move.l	sp,a6
	move.l	16(a6),a0
	move.l	a0,a1
	add.l	20(a6),a1
1:	move.w	-(a1),-(sp)
	cmp.l	a0,a1
	jhi	1b
	trap	#\number
	move.l	a6,sp
	movem.l	(sp)+,d2/a2/a6
	rts
	.endm

	.text
	TRAP_WITH fk_atari_gemdos, 1
	TRAP_WITH fk_atari_bios, 13

/* Gives the error back, so that the call which met it fails. */
	.globl	fk_atari_on_critical_error
fk_atari_on_critical_error:
	move.w	4(sp),d0
	ext.l	d0
	rts
