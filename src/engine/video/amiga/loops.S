/* The twins of loops.c. Each works out the next blit before it waits for the last one. Their blits follow
 * too closely for the CPU to gain by running beside them, so the blitter has priority until the last starts. */
#include "engine/video/amiga/blitter.inc"
#include "engine/video/layout.h"

	.text

/* a0 cell, a1 tile addresses, a2 destination, a3 map step, a4 step, a5 BLTAPT, a6 DMACONR;
 * d1 count, d2 blit size, d3 the busy bit. */
	.globl	fk_amiga_draw_run
fk_amiga_draw_run:
	movem.l	d2-d3/a2-a6,-(sp)
	move.l	36(sp),a5
	movem.l	(a5),a0-a4
	movem.w	FK_RUN_COUNT(a5),d1-d2
	lea	BLTCON0_ADDRESS+BLTAPT,a5
	lea	DMACONR-BLTAPT(a5),a6
	moveq	#BUSY_BIT,d3
	move.w	#PRIORITY_ON,DMACON-BLTAPT(a5)
	subq.w	#1,d1
1:	moveq	#0,d0
	move.w	(a0),d0
	lsl.l	#2,d0
	move.l	(a1,d0.l),d0
2:	btst	d3,(a6)
	bne.s	2b
	movem.l	d0/a2,(a5)		| A and D
	move.w	d2,BLTSIZE-BLTAPT(a5)
	add.l	a3,a0
	add.l	a4,a2
	dbra	d1,1b
	move.w	#PRIORITY_OFF,DMACON-BLTAPT(a5)
	movem.l	(sp)+,d2-d3/a2-a6
	rts

/* a0 rectangle, a1 the last one's size, a2 BLTAPT, a3 BLTDPT, a4 BLTSIZE, a5 BLTAMOD, a6 DMACONR;
 * d2 pristine, d3 from there to the buffer, d4 the busy bit, d5 the modulo that the blitter has. */
	.globl	fk_amiga_restore_rects
fk_amiga_restore_rects:
	movem.l	d2-d5/a2-a6,-(sp)
	movem.l	44(sp),a0-a1
	movem.l	52(sp),d2-d3
	sub.l	d2,d3
	lea	BLTCON0_ADDRESS+BLTAPT,a2
	lea	BLTDPT-BLTAPT(a2),a3
	lea	BLTSIZE-BLTAPT(a2),a4
	lea	BLTAMOD-BLTAPT(a2),a5
	lea	DMACONR-BLTAPT(a2),a6
	moveq	#BUSY_BIT,d4
	moveq	#-1,d5
	move.w	#PRIORITY_ON,DMACON-BLTAPT(a2)
	subq.l	#2,a1
	bra.s	1f
6:	move.w	(a0)+,(a4)
1:	move.l	(a0)+,d0
	add.l	d2,d0
2:	btst	d4,(a6)
	bne.s	2b
	move.l	d0,(a2)
	add.l	d3,d0
	move.l	d0,(a3)
	cmp.w	(a0)+,d5
	bne.s	4f
5:	cmp.l	a1,a0
	bcs.s	6b
	move.w	#PRIORITY_OFF,DMACON-BLTAPT(a2)
	move.w	(a0),(a4)
	movem.l	(sp)+,d2-d5/a2-a6
	rts
4:	move.w	-2(a0),d5
	move.w	d5,(a5)
	move.w	d5,BLTDMOD-BLTAMOD(a5)
	bra.s	5b
