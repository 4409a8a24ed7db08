/* The twins of st-loops.c. */
#include "engine/video/layout.h"

#define SCREEN_LINE_BYTES 160
#define USUAL_COLUMNS 16

	.text

/* Two planes at once. The bits that a long rotation carries from one plane's word into the other's are
 * taken from a swapped long, so that they arrive in the right plane. */
	.macro	SHIFT_PAIR swapped, rotate
	move.l	(a0)+,d0
	move.l	(a1)+,d1
	swap	\swapped
	and.l	d3,d0
	and.l	d4,d1
	or.l	d1,d0
	\rotate	#4,d0
	move.l	d0,(a2)+
	.endm

	.macro	SHIFT_ROWS kept, swapped, rotate
	move.l	#\kept,d3
	move.l	d3,d4
	not.l	d4
	.rept	16
	SHIFT_PAIR \swapped, \rotate
	SHIFT_PAIR \swapped, \rotate
	add.w	d2,a2
	.endr
	.endm

/* a0 left tile, a1 right tile, a2 destination; d2 from the end of a row to the next. */
	.globl	fk_st_draw_cell
fk_st_draw_cell:
	movem.l	d2-d4/a2,-(sp)
	move.l	20(sp),a2
	movem.l	24(sp),a0-a1
	movem.l	32(sp),d1-d2
	subq.w	#8,d1
	jeq	by_eight
	subq.w	#8,d2
	addq.w	#4,d1
	jeq	by_four
	jpl	by_twelve
	.rept	16
	move.l	(a0)+,(a2)+
	move.l	(a0)+,(a2)+
	add.w	d2,a2
	.endr
drawn:	movem.l	(sp)+,d2-d4/a2
	rts

/* Whole bytes, which movep takes from all four planes at once. */
by_eight:
	.set	row,0
	.rept	16
	movep.l	row+1(a0),d0
	movep.l	d0,0(a2)
	movep.l	row(a1),d0
	movep.l	d0,1(a2)
	add.w	d2,a2
	.set	row,row+8
	.endr
	jra	drawn

by_four:
	SHIFT_ROWS 0x0fff0fff, d1, rol.l
	jra	drawn

by_twelve:
	SHIFT_ROWS 0x000f000f, d0, ror.l
	jra	drawn

/* a0 source, a1 destination; d7 lines. */
	.globl	fk_st_copy_lines
fk_st_copy_lines:
	movem.l	d2-d7/a2-a5,-(sp)
	move.l	44(sp),a1
	move.l	48(sp),a0
	move.l	52(sp),d7
	move.l	56(sp),d2
	subq.w	#1,d7
	cmp.w	#USUAL_COLUMNS,d2
	jne	2f
1:	movem.l	(a0)+,d0-d6/a2-a5
	movem.l	d0-d6/a2-a5,(a1)
	movem.l	(a0)+,d0-d6/a2-a5
	movem.l	d0-d6/a2-a5,44(a1)
	movem.l	(a0)+,d0-d6/a2-a4
	movem.l	d0-d6/a2-a4,88(a1)
	lea	SCREEN_LINE_BYTES(a1),a1
	dbra	d7,1b
	jra	4f

/* A narrower view jumps into a run of moves for the usual width, four bytes of code for each column. */
2:	lsl.w	#2,d2
	lea	3f(pc),a2
	sub.w	d2,a2
	move.w	#SCREEN_LINE_BYTES,a3
	sub.w	d2,a3
	sub.w	d2,a3
5:	jmp	(a2)
	.rept	2*USUAL_COLUMNS
	move.l	(a0)+,(a1)+
	.endr
3:	add.l	a3,a1
	dbra	d7,5b
4:	movem.l	(sp)+,d2-d7/a2-a5
	rts

/* a0 mask, a1 pixels, a2 destination, a3 from a word of either to the same word in its next line;
 * d4 mask, d6 shift, d7 rows less one. */
	.macro	FETCH from, into, rotate
	moveq	#0,\into
	move.w	(\from),\into
	add.w	a3,\from
	\rotate	d6,\into
	.endm

	.macro	MERGE pixels
	move.w	(a2),d5
	and.w	d4,d5
	or.w	\pixels,d5
	move.w	d5,(a2)+
	.endm

/* The rotation leaves one column's bits in the low halves, which go first, and the other's in the high. */
	.macro	BOTH_COLUMNS rotate, to_second, to_next_row
1:	FETCH	a0, d4, \rotate
	not.l	d4
	.irp	plane, d0, d1, d2, d3
	FETCH	a1, \plane, \rotate
	MERGE	\plane
	.endr
	.if	\to_second
	lea	\to_second(a2),a2
	.endif
	swap	d4
	.irp	plane, d0, d1, d2, d3
	swap	\plane
	MERGE	\plane
	.endr
	lea	\to_next_row(a2),a2
	dbra	d7,1b
	jra	plotted
	.endm

	.macro	ONE_COLUMN shift
1:	move.w	(a0),d4
	add.w	a3,a0
	.ifnb	\shift
	\shift	d6,d4
	.endif
	not.w	d4
	.rept	4
	move.w	(a1),d0
	add.w	a3,a1
	.ifnb	\shift
	\shift	d6,d0
	.endif
	MERGE	d0
	.endr
	lea	SCREEN_LINE_BYTES-8(a2),a2
	dbra	d7,1b
	jra	plotted
	.endm

	.globl	fk_st_plot_strip
fk_st_plot_strip:
	movem.l	d2-d7/a2-a4,-(sp)
	move.l	40(sp),a4
	movem.l	(a4)+,a0-a2
	move.w	(a4)+,a3
	add.w	a3,a3
	move.w	(a4)+,d6
	move.w	(a4)+,d7
	subq.w	#1,d7
	move.w	(a4),d0
	subq.w	#2,d0
	jmi	left_only
	jeq	right_only
	cmp.w	#8,d6
	jhi	far_shift
	BOTH_COLUMNS ror.l, 0, SCREEN_LINE_BYTES-16

/* A rotation takes two cycles a bit, so past eight it is quicker the other way. */
far_shift:
	neg.w	d6
	add.w	#16,d6
	addq.l	#8,a2
	BOTH_COLUMNS rol.l, -16, SCREEN_LINE_BYTES

right_only:
	neg.w	d6
	add.w	#16,d6
	addq.l	#8,a2
	ONE_COLUMN lsl.w

left_only:
	tst.w	d6
	jeq	aligned
	ONE_COLUMN lsr.w

aligned:
	ONE_COLUMN

plotted:
	movem.l	(sp)+,d2-d7/a2-a4
	rts
