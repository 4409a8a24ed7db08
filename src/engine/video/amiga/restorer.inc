/* The twin of fk_restorer_take_first(), for a loop. From RESTORER_LOAD to RESTORER_STORE, d5 has the pristine
 * barrel, d6 the distance, a3 the next rectangle, a4 the list's end, a5 the FkRestorer and a6 DMACONR. */
#pragma once

#include "engine/video/amiga/blitter.inc"
#include "engine/video/layout.h"

	.macro	RESTORER_LOAD
	movem.l	(a5),d5-d6/a3-a4
	move.l	(a4),a4
	lea	BLTCON0_ADDRESS+DMACONR,a6
	.endm

	.macro	RESTORER_STORE
	move.l	a3,FK_RESTORER_NEXT(a5)
	.endm

/* It changes d0. */
	.macro	RESTORER_TAKE_FIRST
	cmp.l	a3,a4
	beq.s	9f
	btst	#BUSY_BIT,(a6)
	bne.s	9f
	move.l	(a3)+,d0
	add.l	d5,d0
	move.l	d0,BLTAPT-DMACONR(a6)
	add.l	d6,d0
	move.l	d0,BLTDPT-DMACONR(a6)
	move.w	(a3)+,d0
	move.w	d0,BLTAMOD-DMACONR(a6)
	move.w	d0,BLTDMOD-DMACONR(a6)
	move.w	(a3)+,BLTSIZE-DMACONR(a6)
9:
	.endm
