/* The Atari's entry point, and what C cannot say: traps, bus errors and interrupt returns. */
#include "engine/payload.h"

#define SUPER 0x20
#define PTERM 0x4c
#define CCONWS 0x09
#define BUS_ERROR_VECTOR 8
#define TOP_OF_MEMORY 4 /* in the basepage */

	.section .entry,"ax"
	.globl	_start
_start:
	bra.w	1f
	.long	FK_RESCUE_MAGIC
rescues:
	.space	FK_N_RESCUES*(6+FK_RESCUE_SIZE)

1:	move.l	4(sp),a3		| the basepage
	move.l	TOP_OF_MEMORY(a3),sp
	clr.l	-(sp)			| go on with this stack, in supervisor mode
	move.w	#SUPER,-(sp)
	trap	#1
	move.l	d0,2(sp)		| the system's own stack, for the way back

/* Nothing uses the old stacks now, so what lay under them can be put back. Under TOS this changes nothing.
 * a0 an FkRescue, a1 its next word, a2 where that belongs. */
	lea	rescues(pc),a0
	moveq	#FK_N_RESCUES-1,d1
2:	lea	_start(pc),a2
	add.l	(a0)+,a2
	move.w	(a0)+,d0
	move.l	a0,a1
	jra	4f
3:	move.w	(a1)+,(a2)+
4:	dbra	d0,3b
	lea	FK_RESCUE_SIZE(a0),a0
	dbra	d1,2b

	move.l	a3,fk_atari_basepage
	jsr	main
	move.w	d0,d7
	move.w	#SUPER,(sp)
	trap	#1
	move.w	d7,-(sp)
	move.w	#PTERM,-(sp)
	trap	#1

	.text
/* void fk_atari_print (const char *) */
	.globl	fk_atari_print
fk_atari_print:
	movem.l	d2/a2,-(sp)
	move.l	12(sp),-(sp)
	move.w	#CCONWS,-(sp)
	trap	#1
	addq.l	#6,sp
	movem.l	(sp)+,d2/a2
	rts

/* bool fk_atari_has_register (uint32_t address): reading one that is not there is a bus error. */
	.globl	fk_atari_has_register
fk_atari_has_register:
	move.l	4(sp),a0
	move.l	sp,a1
	move.l	BUS_ERROR_VECTOR.w,d1
	move.l	#1f,BUS_ERROR_VECTOR.w
	moveq	#0,d0
	tst.w	(a0)
	moveq	#1,d0
1:	move.l	a1,sp
	move.l	d1,BUS_ERROR_VECTOR.w
	rts

	.macro	INTERRUPT name, handler
	.globl	\name
\name:	movem.l	d0-d1/a0-a1,-(sp)
	jsr	\handler
	movem.l	(sp)+,d0-d1/a0-a1
	rte
	.endm

	INTERRUPT fk_atari_on_vertical_blank, fk_atari_vertical_blank
	INTERRUPT fk_atari_on_keyboard, fk_atari_controls_receive

	.globl	fk_atari_on_system_vertical_blank
fk_atari_on_system_vertical_blank:
	subq.l	#4,sp			| for the system's handler
	movem.l	d0-d1/a0-a1,-(sp)
	jsr	fk_atari_system_vertical_blank
	move.l	d0,16(sp)
	movem.l	(sp)+,d0-d1/a0-a1
	jeq	1f
	rts
1:	addq.l	#4,sp
	rte

	.globl	fk_atari_on_timer_a
fk_atari_on_timer_a:
	add.l	#256,fk_atari_timer_turns
	rte

	.globl	fk_atari_on_timer_b
fk_atari_on_timer_b:
	movem.l	d0-d1/a0-a1,-(sp)
	moveq	#7,d0
	and.b	16(sp),d0		| the mask of what was interrupted
	move.l	d0,-(sp)
	jsr	fk_atari_timer_b
	addq.l	#4,sp
	movem.l	(sp)+,d0-d1/a0-a1
	rte
