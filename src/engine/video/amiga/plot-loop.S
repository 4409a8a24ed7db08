/* The twin of plot-loop.c.
 *
 * a0 plot, a1 image, a2 rectangle, a3 line offsets from the split, a4 DMACON; the window is on the stack.
 * d0 has a clear high word; d2 the view's x; d3 origin; d7 the split's row.
 * d5 the words of the images that the blitter's masks and modulos are set for, negative if they do not spill,
 * or 0; d4 the modulo for those, over the blit's size. */
#include "engine/video/amiga/blitter.inc"
#include "engine/video/layout.h"

#define CUT 0x0fca

/* From a line's offset in d1 to a listed rectangle, and its address in d1. */
	.macro	LIST
	add.l	d0,d1
	move.l	d1,(a2)+
	move.l	d4,(a2)+
	add.l	d3,d1
	.endm

/* All but the size, which goes to (a5). d6 has the shift. */
	.macro	SET_UP_BLIT
	ror.w	#4,d6
	lea	BLTCPT(a6),a5
	WAIT	(a4)
	move.w	d6,BLTCON1(a6)
	or.w	#CUT,d6
	move.w	d6,(a6)
	move.l	d1,(a5)+
	move.l	(a1)+,(a5)+		| pixels
	move.l	(a1),(a5)+		| mask
	move.l	d1,(a5)+
	.endm

	.text
/* The usual plot pays less for a short branch that is not taken than for a long one. */
to_other_plotter:
	jra	other_plotter
to_reaches_split:
	jra	reaches_split

	.globl	fk_amiga_plot_list
fk_amiga_plot_list:
	movem.l	d2-d7/a2-a6,-(sp)
	move.l	52(sp),a5
	move.l	56(sp),a0
	lea	BLTCON0_ADDRESS,a6
	move.l	a5,-(sp)
	movem.l	(a5),d2-d3/d7/a2-a3
	lea	DMACON(a6),a4
	moveq	#0,d0
	moveq	#0,d5

next_plot:
	move.l	(a0)+,a1
	move.w	(a0)+,d1
	bne.s	to_other_plotter
	move.w	(a0)+,d0
	add.w	d2,d0
	moveq	#15,d6
	and.w	d0,d6
	sub.w	d6,d0
	lsr.w	#3,d0
	move.w	FK_IMAGE_BLIT_SIZE(a1),d4
	cmp.w	FK_IMAGE_SLACK(a1),d6
	jls	no_spill
	cmp.w	FK_IMAGE_WORDS(a1),d5
	jne	set_spilling_width
find_line:
	move.w	(a0)+,d1
	sub.w	d7,d1
	move.w	d1,a5
	add.w	FK_IMAGE_ROWS(a1),d1
	bcs.s	to_reaches_split
whole:	add.w	a5,a5
	add.w	a5,a5
	move.l	(a3,a5.w),d1
	LIST
	SET_UP_BLIT
	move.w	d4,(a5)
plotted:
	move.l	(a0),d1
	move.l	d1,a0
	jne	next_plot

	move.l	(sp)+,a5
	move.l	a2,FK_AMIGA_WINDOW_RECT(a5)
	movem.l	(sp)+,d2-d7/a2-a6
	rts

no_spill:
	subq.w	#1,d4
	move.w	FK_IMAGE_WORDS(a1),d1
	neg.w	d1
	cmp.w	d1,d5
	jne	1f
	jra	find_line
set_spilling_width:
	move.w	FK_IMAGE_WORDS(a1),d1
	move.w	d1,d5
	not.w	d1
	WAIT
	move.l	#0xffff0000,BLTAFWM(a6)
	move.l	#0xfffefffe,BLTBMOD(a6)
	jra	2f
1:	move.w	d1,d5
	WAIT
	move.l	#0xffffffff,BLTAFWM(a6)
	move.l	#0,BLTBMOD(a6)
2:	add.w	d1,d1
	move.l	(sp),a5
	add.w	FK_AMIGA_WINDOW_PLANE_BYTES(a5),d1
	move.w	d1,BLTCMOD(a6)
	move.w	d1,BLTDMOD(a6)
	swap	d4
	move.w	d1,d4
	swap	d4
	jra	find_line

/* The second blit takes up the mask and pixels where the first leaves them. */
reaches_split:
	jeq	whole
	move.l	(sp),a5
	mulu	FK_AMIGA_WINDOW_ROW_SIZE(a5),d1
	sub.w	d1,d4
	move.w	d1,-(sp)
	move.w	-2(a0),d1
	sub.w	d7,d1
	add.w	d1,d1
	add.w	d1,d1
	move.l	(a3,d1.w),d1
	LIST
	SET_UP_BLIT
	move.w	d4,(a5)
	and.w	#63,d4
	or.w	(sp)+,d4
	moveq	#0,d1
	LIST
	WAIT
	move.l	d1,BLTCPT(a6)
	move.l	d1,BLTDPT(a6)
	move.w	d4,(a5)
	jra	plotted

other_plotter:
	move.l	(sp),a5
	move.l	a1,d6
	jne	general
	btst	#BUSY_BIT,DMACONR(a6)
	jne	await_blit

/* a1 the byte, d6 the bit in it, d0 the colour's bits, d1 from plane to plane. */
spot:	lea	FK_AMIGA_WINDOW_SPOT(a5),a5
	subq.w	#FK_ASM_PLOTTER_SPOT,d1
	jeq	1f
	lea	FK_AMIGA_WINDOW_SPOT_SHADOW-FK_AMIGA_WINDOW_SPOT(a5),a5
1:	move.w	(a0)+,d0
	add.w	d2,d0
	move.w	d0,d6
	not.w	d6
	lsr.w	#3,d0
	move.w	(a0)+,d1
	sub.w	d7,d1
	add.w	d1,d1
	add.w	d1,d1
	move.l	(a3,d1.w),d1
	add.l	d0,d1
	add.l	(a5)+,d1
	move.l	d1,a1
	add.l	d3,a1
	and.w	#-2,d1
	move.l	d1,(a2)+
	move.l	(a5)+,(a2)+
	move.w	FK_PLOT_COLOUR-FK_PLOT_NEXT(a0),d0
	and.w	(a5)+,d0
	or.w	(a5)+,d0
	move.w	(a5),d1
	lsr.w	#1,d0
	jcs	3f
2:	bclr	d6,(a1)
	add.w	d1,a1
	lsr.w	#1,d0
	jcc	2b
	jeq	plotted
3:	bset	d6,(a1)
	add.w	d1,a1
	lsr.w	#1,d0
	jcc	2b
	jne	3b
	jra	plotted
await_blit:
	WAIT
	jra	spot

/* a5 the window; d2 the first word's offset in a line; d3 the pixels; d4 the blit's words; d6 the shift;
 * d7 the first row. The stack has these: */
#define BOTTOM 0
#define LEAD 2
#define PLOTTER 4
#define LOCALS 8
general:
	lsl.w	#3,d1
	pea	FK_AMIGA_WINDOW_PLOTTERS(a5,d1.w)
	moveq	#15,d0
	and.w	d2,d0
	sub.w	d0,d2
	lsr.w	#3,d2
	add.w	(a0)+,d0
	moveq	#15,d6
	and.w	d0,d6
	asr.w	#4,d0			| the column, in the window
	move.l	FK_IMAGE_PIXELS(a1),d3
	move.w	FK_IMAGE_WORDS(a1),d4
	moveq	#-1,d5			| the edge masks
	cmp.w	FK_IMAGE_SLACK(a1),d6
	jls	1f
	addq.w	#1,d4
	clr.w	d5
1:	clr.w	-(sp)
	move.w	FK_AMIGA_WINDOW_COLUMNS(a5),d1
	sub.w	d0,d1
	cmp.w	d1,d4
	jle	2f
	move.w	d1,d4
	moveq	#-1,d5
	lsl.w	d6,d5
	jra	4f
2:	tst.w	d0
	jpl	4f
	move.w	d0,d1			| minus the words that are skipped
	moveq	#0,d0
	tst.w	d6
	jeq	3f
	addq.w	#1,(sp)
	addq.w	#1,d1
	moveq	#-1,d0
	swap	d5
	lsl.w	d6,d5
	not.w	d5
	swap	d5
3:	add.w	d1,d4
	ext.l	d1
	sub.l	d1,d3
	sub.l	d1,d3
4:	add.w	d0,d2
	add.w	d0,d2
	ext.l	d2
	ror.w	#4,d6

	move.w	(a0)+,d7
	move.w	FK_IMAGE_ROWS(a1),d1
	add.w	d7,d1
	cmp.w	FK_AMIGA_WINDOW_HEIGHT(a5),d1
	jle	5f
	move.w	FK_AMIGA_WINDOW_HEIGHT(a5),d1
5:	move.w	d1,-(sp)
	cmp.w	LEAD(sp),d4
	jle	leave_general
	WAIT
	move.w	d6,BLTCON1(a6)
	move.l	d5,BLTAFWM(a6)
	move.w	FK_IMAGE_WORDS(a1),d5	| as a shift, it makes bytes of planes
	tst.w	d7
	jpl	next_part
	move.w	d7,d1
	neg.w	d1
	moveq	#0,d7
skip_rows:
	mulu	FK_AMIGA_WINDOW_PLANES(a5),d1
	lsl.w	d5,d1
	add.l	d1,d3

/* d1 the part's rows, a3 its address, a4 the pass. */
next_part:
	move.w	(sp),d1
	move.w	FK_AMIGA_WINDOW_SPLIT+2(a5),d0
	cmp.w	d0,d7
	jge	1f
	cmp.w	d0,d1
	jle	1f
	move.w	d0,d1
1:	sub.w	d7,d1
	neg.w	d0
	add.w	d7,d0
	add.w	d1,d7
	add.w	d0,d0
	add.w	d0,d0
	move.l	FK_AMIGA_WINDOW_LINE_OFFSETS(a5),a3
	move.l	(a3,d0.w),a3
	add.l	d2,a3
	move.l	PLOTTER(sp),a4
	tst.w	FK_AMIGA_PLOTTER_IS_RESTORED+2(a4)
	jeq	2f
	move.l	(a4),-(sp)
	move.w	4+LEAD(sp),d0
	lea	(a3,d0.w),a4
	add.w	d0,a4
	move.l	a4,(a2)+
	sub.w	d4,d0			| minus the rectangle's words
	move.w	FK_AMIGA_WINDOW_PLANE_BYTES(a5),a4
	add.w	d0,a4
	add.w	d0,a4
	move.w	a4,(a2)+
	move.w	d0,a4
	move.w	FK_AMIGA_WINDOW_ROW_SIZE(a5),d0
	mulu	d1,d0
	sub.w	a4,d0
	move.w	d0,(a2)+
	move.l	(sp)+,a4
	jra	3f
2:	move.l	(a4),a4
3:	add.l	FK_AMIGA_WINDOW_ORIGIN(a5),a3

	move.w	(a4)+,d0
next_pass:
	or.w	d6,d0
	WAIT
	move.w	d0,(a6)
	moveq	#0,d0
	move.w	(a4)+,d0
	lsl.w	d5,d0
	add.l	d3,d0
	move.l	d0,BLTBPT(a6)
	tst.w	(a4)+
	jeq	1f
	sub.l	FK_IMAGE_PIXELS(a1),d0
	add.l	FK_IMAGE_MASK(a1),d0
1:	move.l	d0,BLTAPT(a6)
	moveq	#0,d0
	move.w	(a4)+,d0
	lsl.w	d5,d0
	sub.w	d4,d0
	sub.w	d4,d0
	move.w	d0,BLTBMOD(a6)
	move.w	d0,BLTAMOD(a6)
	move.w	(a4)+,d0
	sub.w	d4,d0
	sub.w	d4,d0
	move.w	d0,BLTCMOD(a6)
	move.w	d0,BLTDMOD(a6)
	move.w	(a4)+,d0
	add.l	a3,d0
	move.l	d0,BLTCPT(a6)
	move.l	d0,BLTDPT(a6)
	move.w	(a4)+,d0
	mulu	d1,d0
	add.w	d4,d0
	move.w	d0,BLTSIZE(a6)
	move.w	(a4)+,d0
	jne	next_pass
	cmp.w	(sp),d7
	jne	skip_rows

leave_general:
	addq.l	#LOCALS,sp
	movem.l	(a5),d2-d3/d7/a1/a3
	lea	DMACON(a6),a4
	moveq	#0,d0
	moveq	#0,d5
	jra	plotted
