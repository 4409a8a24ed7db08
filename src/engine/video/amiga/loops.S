/* The twins of loops.c. Each works out the next blit before it waits for the last one. */
#include "engine/video/layout.h"

#define DMACONR 0xdff002
#define BUSY_BIT 6 /* in its high byte */
#define DMACON 0xdff096
#define PRIORITY_ON 0x8400
#define PRIORITY_OFF 0x0400
#define BLTCON0 0xdff040
#define BLTAFWM 0xdff044
#define BLTALWM 0xdff046
#define BLTCPT 0xdff048
#define BLTAPT 0xdff050
#define BLTDPT 0xdff054
#define BLTSIZE 0xdff058
#define BLTCMOD 0xdff060
#define BLTBMOD 0xdff062
#define BLTAMOD 0xdff064
#define BLTDMOD 0xdff066
#define CUT 0x0fca

	.text

/* a0 cell, a1 tile addresses, a2 destination, a3 map step, a4 step, a5 BLTAPT, a6 DMACONR;
 * d1 count, d2 blit size, d3 the busy bit. */
	.globl	fk_amiga_draw_run
fk_amiga_draw_run:
	movem.l	d2-d3/a2-a6,-(sp)
	move.l	36(sp),a5
	movem.l	(a5),a0-a4
	movem.w	FK_RUN_COUNT(a5),d1-d2
	lea	BLTAPT,a5
	lea	DMACONR,a6
	moveq	#BUSY_BIT,d3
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
	movem.l	(sp)+,d2-d3/a2-a6
	rts

/* a0 rectangle, a1 end, a2 BLTAPT, a3 BLTDPT, a4 BLTSIZE, a5 BLTAMOD, a6 DMACONR;
 * d2 pristine, d3 from there to the buffer, d4 the busy bit, d5 the modulo that the blitter has. */
	.globl	fk_amiga_restore_rects
fk_amiga_restore_rects:
	movem.l	d2-d5/a2-a6,-(sp)
	movem.l	44(sp),a0-a1
	movem.l	52(sp),d2-d3
	sub.l	d2,d3
	lea	BLTAPT,a2
	lea	BLTDPT-BLTAPT(a2),a3
	lea	BLTSIZE-BLTAPT(a2),a4
	lea	BLTAMOD-BLTAPT(a2),a5
	lea	DMACONR-BLTAPT(a2),a6
	moveq	#BUSY_BIT,d4
	moveq	#-1,d5
	cmp.l	a1,a0
	bcc.s	3f
1:	move.l	(a0)+,d0
	add.l	d2,d0
2:	btst	d4,(a6)
	bne.s	2b
	move.l	d0,(a2)
	add.l	d3,d0
	move.l	d0,(a3)
	cmp.w	(a0)+,d5
	bne.s	4f
5:	move.w	(a0)+,(a4)
	cmp.l	a1,a0
	bcs.s	1b
3:	movem.l	(sp)+,d2-d5/a2-a6
	rts
4:	move.w	-2(a0),d5
	move.w	d5,(a5)
	move.w	d5,BLTDMOD-BLTAMOD(a5)
	bra.s	5b

/* What depends on the image alone, in registers and in the blitter, is kept while the image stays the same.
 * a0 plot, a1 the image that is set up, a2 rectangle, a3 line offsets, a4 mask, a5 destination, a6 BLTCON0;
 * d0 column, with its high word clear; d2 the view's x; d3 origin; d4 modulo and blit size; d5 pixels;
 * d6 shift; d7 the last line offset that is clear of the split. The geometry is on the stack. */

/* The blitter has priority only while the CPU waits for it. Otherwise the CPU would stand still during a blit, and
 * then leave half the bus idle while it works out the next. */
	.macro	WAIT
	move.w	#PRIORITY_ON,DMACON-BLTCON0(a6)
9:	btst	#BUSY_BIT,DMACONR-BLTCON0(a6)
	bne.s	9b
	move.w	#PRIORITY_OFF,DMACON-BLTCON0(a6)
	.endm

/* From a line's offset in d1 to a listed rectangle, and its address in d1 and a5. */
	.macro	LIST
	add.l	d0,d1
	move.l	d1,(a2)+
	move.l	d4,(a2)+
	add.l	d3,d1
	move.l	d1,a5
	.endm

	.macro	SET_UP_BLIT
	WAIT
	move.w	d6,2(a6)
	or.w	#CUT,d6
	move.w	d6,(a6)
	movem.l	d1/d5/a4-a5,BLTCPT-BLTCON0(a6)	| C, B, A and D
	.endm

	.globl	fk_amiga_plot_quickly
fk_amiga_plot_quickly:
	movem.l	d2-d7/a2-a6,-(sp)
	movem.l	52(sp),a0/a1
	exg	a0,a1
	move.l	(a1)+,a2
	move.l	a2,-(sp)
	move.l	(a2),a2
	move.l	(a1)+,d3
	move.l	(a1)+,a3
	move.l	(a1)+,-(sp)
	move.l	(a1),d2
	moveq	#0,d0
	lea	BLTCON0,a6
	addq.l	#6,a0

set_up_image:
	move.l	-6(a0),a1
	move.l	(sp),a5
	move.w	FK_GEOMETRY_HEIGHT(a5),d7
	sub.w	FK_IMAGE_ROWS(a1),d7
	mulu	FK_GEOMETRY_LINE_BYTES(a5),d7
	move.w	FK_GEOMETRY_PLANE_WORDS(a5),d1
	sub.w	FK_IMAGE_WORDS(a1),d1
	subq.w	#1,d1
	add.w	d1,d1
	move.w	d1,d4
	swap	d4
	move.w	FK_IMAGE_BLIT_SIZE(a1),d4
	move.l	FK_IMAGE_MASK(a1),a4
	move.l	FK_IMAGE_PIXELS(a1),d5
	WAIT
	move.l	#0xffff0000,BLTAFWM-BLTCON0(a6)
	move.w	d1,BLTCMOD-BLTCON0(a6)
	move.l	#0xfffefffe,BLTBMOD-BLTCON0(a6)
	move.w	d1,BLTDMOD-BLTCON0(a6)

next_plot:
	move.w	(a0)+,d0
	add.w	d2,d0
	ror.w	#4,d0			| the shift goes to the top, where BLTCON wants it
	move.w	#0xf000,d6
	and.w	d0,d6
	jeq	aligned
	eor.w	d6,d0
find_line:
	add.w	d0,d0
	move.w	(a0)+,d1
	add.w	d1,d1
	add.w	d1,d1
	move.l	(a3,d1.w),d1
	cmp.l	d7,d1
	jhi	split
	LIST
	SET_UP_BLIT
	move.w	d4,BLTSIZE-BLTCON0(a6)
plotted:
	move.l	(a0),d1
	jeq	done
	move.l	d1,a0
	move.l	(a0)+,d6
	tst.w	(a0)+
	jne	done
	cmp.l	d6,a1
	jeq	next_plot
	jra	set_up_image

done:	addq.l	#4,sp
	move.l	(sp)+,a1
	move.l	a2,(a1)
	move.l	d1,d0
	move.l	d1,a0
	move.w	#PRIORITY_ON,DMACON-BLTCON0(a6)
	movem.l	(sp)+,d2-d7/a2-a6
	rts

/* With no word to spill into the blit is narrower, and the next plot sets its image up afresh. */
aligned:
	add.l	#0x20000-1,d4		| two bytes more of modulo, and one word less
	move.l	d4,d1
	swap	d1
	WAIT
	move.w	#0xffff,BLTALWM-BLTCON0(a6)
	move.w	d1,BLTCMOD-BLTCON0(a6)
	move.l	#0,BLTBMOD-BLTCON0(a6)
	move.w	d1,BLTDMOD-BLTCON0(a6)
	sub.l	a1,a1
	jra	find_line

/* Both rectangles are listed whole, and then cut down. The second blit takes up the mask and pixels where
 * the first leaves them. */
split:	move.l	d1,-(sp)
	LIST
	SET_UP_BLIT
	move.l	(sp)+,d6
	sub.l	d7,d6
	move.l	(sp),a5
	move.w	FK_GEOMETRY_PLANE_WORDS(a5),d1
	divu	d1,d6			| twice the lines past the split
	lsl.w	#5,d6
	sub.w	d6,-(a2)
	move.w	(a2)+,BLTSIZE-BLTCON0(a6)
	moveq	#0,d1
	LIST
	and.w	#63,-(a2)
	or.w	d6,(a2)
	WAIT
	move.l	d1,BLTCPT-BLTCON0(a6)
	move.l	d1,BLTDPT-BLTCON0(a6)
	move.w	(a2)+,BLTSIZE-BLTCON0(a6)
	jra	plotted
