/* The twins of st-loops.c. */
#include "engine/video/layout.h"

#define SCREEN_LINE_BYTES 160
#define USUAL_COLUMNS 16
#define MOST_SLIVER_ROWS 32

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

/* a0 left tile, a1 right tile, a2 destination, a3 cell, a4 tile addresses, a5 the cell's destination,
 * a6 map step; d2 from a row to the next, d5 step, d6 count. */
	.macro	FIND_TILE at, into
	moveq	#0,d0
	move.w	\at,d0
	lsl.l	#2,d0
	move.l	(a4,d0.l),\into
	.endm

	.macro	START_CELL
1:	FIND_TILE (a3), a0
	FIND_TILE 2(a3), a1
	move.l	a5,a2
	.endm

	.macro	NEXT_CELL
	add.l	a6,a3
	add.l	d5,a5
	dbra	d6,1b
	movem.l	(sp)+,d2-d6/a2-a6
	rts
	.endm

	.macro	SHIFT_CELLS kept, swapped, rotate
	move.l	#\kept,d3
	move.l	d3,d4
	not.l	d4
	START_CELL
	.rept	16
	SHIFT_PAIR \swapped, \rotate
	SHIFT_PAIR \swapped, \rotate
	add.w	d2,a2
	.endr
	NEXT_CELL
	.endm

	.globl	fk_st_draw_run
fk_st_draw_run:
	movem.l	d2-d6/a2-a6,-(sp)
	move.l	48(sp),a0
	movem.l	(a0)+,a3-a6
	move.l	(a0)+,d5
	move.w	(a0)+,d6
	subq.w	#1,d6
	move.w	(a0)+,d1
	move.w	(a0),d2
	subq.w	#8,d1
	jeq	by_eight
	subq.w	#8,d2
	addq.w	#4,d1
	jeq	by_four
	jpl	by_twelve
1:	FIND_TILE (a3), a0
	move.l	a5,a2
	.rept	16
	move.l	(a0)+,(a2)+
	move.l	(a0)+,(a2)+
	add.w	d2,a2
	.endr
	NEXT_CELL

/* Whole bytes, which movep takes from all four planes at once. */
by_eight:
	START_CELL
	.set	row,0
	.rept	16
	movep.l	row+1(a0),d0
	movep.l	d0,0(a2)
	movep.l	row(a1),d0
	movep.l	d0,1(a2)
	add.w	d2,a2
	.set	row,row+8
	.endr
	NEXT_CELL

by_four:
	SHIFT_CELLS 0x0fff0fff, d1, rol.l

by_twelve:
	SHIFT_CELLS 0x000f000f, d0, ror.l

/* a0 sliver, a1 its last row, a2 line, a3 entries; d1 the first column's offset, and 6 more if that is odd,
 * so that adding another odd one carries into the next sixteen pixels. */
	.macro	NEXT_SLIVER
	move.l	(a0)+,d0
	add.w	d1,d0
	and.w	#~6,d0
	lea	(a2,d0.w),a1
	move.w	(a0)+,d0
	add.w	d0,d0
	move.w	(a3,d0.w),d0
	jmp	(a3,d0.w)
	.endm

	.globl	fk_st_plot_slivers
fk_st_plot_slivers:
	move.l	a2,-(sp)
	move.l	a3,-(sp)
	movem.l	12(sp),a0/a2
	move.w	22(sp),d1
	lsr.w	#1,d1
	subx.w	d0,d0
	and.w	#7,d0
	lsl.w	#3,d1
	add.w	d0,d1
	lea	entries(pc),a3
	NEXT_SLIVER

	.set	row,1-MOST_SLIVER_ROWS
	.rept	MOST_SLIVER_ROWS
	.set	at,row*SCREEN_LINE_BYTES
	movep.l	at(a1),d0
	and.l	(a0)+,d0
	or.l	(a0)+,d0
	movep.l	d0,at(a1)
	.set	row,row+1
	.endr
masked_end:
	NEXT_SLIVER

opaque:	.set	row,1-MOST_SLIVER_ROWS
	.rept	MOST_SLIVER_ROWS
	.set	at,row*SCREEN_LINE_BYTES
	move.l	(a0)+,d0
	movep.l	d0,at(a1)
	.set	row,row+1
	.endr
	NEXT_SLIVER

no_more_slivers:
	move.l	(sp)+,a3
	move.l	(sp)+,a2
	rts

/* Where to enter those runs of code, for each value of a sliver's rows. */
#define MASKED_ROW_CODE 12
#define OPAQUE_ROW_CODE 6
	.set	row,0
	.rept	MOST_SLIVER_ROWS
	.word	opaque+row*OPAQUE_ROW_CODE-entries
	.set	row,row+1
	.endr
entries:
	.word	no_more_slivers-entries
	.set	row,1
	.rept	MOST_SLIVER_ROWS
	.word	masked_end-row*MASKED_ROW_CODE-entries
	.set	row,row+1
	.endr

	.macro	COPY_LINE at
	movem.l	(a0)+,d0-d6/a2-a5
	movem.l	d0-d6/a2-a5,\at(a1)
	movem.l	(a0)+,d0-d6/a2-a5
	movem.l	d0-d6/a2-a5,\at+44(a1)
	movem.l	(a0)+,d0-d6/a2-a4
	movem.l	d0-d6/a2-a4,\at+88(a1)
	.endm

/* a0 source, a1 destination; d7 lines. */
	.globl	fk_st_copy_lines
fk_st_copy_lines:
	cmp.w	#USUAL_COLUMNS,18(sp)
	jne	narrow_lines
	movem.l	d2-d7/a2-a5,-(sp)
	move.l	44(sp),a1
	move.l	48(sp),a0
	move.l	52(sp),d7
	jra	6f
1:	.irp	line, 0, 1, 2, 3, 4, 5, 6, 7
	COPY_LINE \line*SCREEN_LINE_BYTES
	.endr
	lea	8*SCREEN_LINE_BYTES(a1),a1
6:	subq.w	#8,d7
	jcc	1b
	addq.w	#8,d7
	jra	8f
7:	COPY_LINE 0
	lea	SCREEN_LINE_BYTES(a1),a1
8:	dbra	d7,7b
	movem.l	(sp)+,d2-d7/a2-a5
	rts

narrow_lines:
	move.w	18(sp),d0
	lsl.w	#3,d0
	jra	1f

/* It jumps into a run of moves for the usual width, four bytes of code for each column. a0 source,
 * a1 destination; d0 and d2 from the end of a line of either to the next, d1 lines. */
	.globl	fk_st_copy_rect
fk_st_copy_rect:
	move.w	22(sp),d0
1:	movem.l	d2/a2,-(sp)
	move.l	12(sp),a1
	move.l	16(sp),a0
	move.w	26(sp),d1
	lsl.w	#2,d1
	lea	3f(pc),a2
	sub.w	d1,a2
	add.w	d1,d1
	sub.w	d1,d0
	move.w	#SCREEN_LINE_BYTES,d2
	sub.w	d1,d2
	move.w	22(sp),d1
	subq.w	#1,d1
	jmp	(a2)
	.rept	2*USUAL_COLUMNS
	move.l	(a0)+,(a1)+
	.endr
3:	add.w	d0,a0
	add.w	d2,a1
	subq.w	#1,d1
	jcs	4f
	jmp	(a2)
4:	movem.l	(sp)+,d2/a2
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
