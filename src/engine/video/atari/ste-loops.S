/* The twins of ste-loops.c. The 68000 may run one more instruction after it starts the blitter, so that
 * one never touches the blitter. */
#include "engine/video/layout.h"

#define SOURCE_Y_STEP 0xffff8a22
#define SOURCE 0xffff8a24
#define END_MASK_1 0xffff8a28
#define END_MASK_3 0xffff8a2c
#define DESTINATION_Y_STEP 0xffff8a30
#define DESTINATION 0xffff8a32
#define WORDS 0xffff8a36
#define LINES 0xffff8a38
#define OPERATION 0xffff8a3b
#define CONTROL 0xffff8a3c
#define SKEW 0xffff8a3d
#define START -64 /* busy, and keeping the bus */
#define NO_FINAL_READ 0x40
#define COPY 3

#define FIRST_HALF 1
#define SECOND_HALF 2
#define PLANES 4
#define COLUMNS 21
#define LINE_BYTES 168
#define HEIGHT 224
#define HALF (HEIGHT*LINE_BYTES)

	.text

/* a0 cell, a1 tile addresses, a2 destination, a3 map step, a4 step; d1 count, d2 START. */
	.globl	fk_ste_draw_run
fk_ste_draw_run:
	movem.l	d2/a2-a5,-(sp)
	move.l	28(sp),a5
	movem.l	(a5),a0-a4
	move.w	FK_RUN_COUNT(a5),d1
	subq.w	#1,d1
	moveq	#START,d2
1:	moveq	#0,d0
	move.w	(a0),d0
	lsl.l	#2,d0
	move.l	(a1,d0.l),SOURCE.w
	move.l	a2,DESTINATION.w
	move.w	#16,LINES.w
	move.b	d2,CONTROL.w
	add.l	a3,a0
	add.l	a4,a2
	dbra	d1,1b
	movem.l	(sp)+,d2/a2-a5
	rts

/* a0 rectangle, a1 end, a3 SOURCE, a4 DESTINATION, a5 LINES, a6 CONTROL; d1 source and then destination,
 * d2 lines, d3 START, d4 pristine, d5 from there to the buffer, d6 half, d7 the size that is set up. */
	.macro	COPY_RECT
	move.l	d1,(a4)
	move.w	d2,(a5)
	move.b	d3,(a6)
	.endm

	.globl	fk_ste_restore_rects
fk_ste_restore_rects:
	movem.l	d2-d7/a2-a6,-(sp)
	lea	SOURCE.w,a3
	lea	DESTINATION.w,a4
	lea	LINES.w,a5
	lea	CONTROL.w,a6
	move.l	52(sp),a0
	movem.l	FK_STE_WINDOW_PRISTINE(a0),d4-d6
	sub.l	d4,d5
	move.l	(a0),a0
	move.l	(a0),a1
	addq.l	#FK_LIST_RECTS,a0
	moveq	#START,d3
	moveq	#0,d7
	jra	restored

next_rect:
	move.l	(a0)+,d1
	move.w	(a0)+,d0
	cmp.w	(a0)+,d7
	jne	change_size
sized:	add.l	d4,d1
	move.l	d1,(a3)
	add.l	d5,d1
	subq.w	#SECOND_HALF,d0
	jmi	last_half
	jne	both_halves
second_half:
	add.l	d6,d1
last_half:
	COPY_RECT
restored:
	cmp.l	a1,a0
	jcs	next_rect
	movem.l	(sp)+,d2-d7/a2-a6
	rts

change_size:
	move.w	-2(a0),d7
	moveq	#63,d2
	and.w	d7,d2
	lsl.w	#2,d2
	move.w	d2,WORDS.w
	add.w	d2,d2
	neg.w	d2
	add.w	#LINE_BYTES+2,d2
	move.w	d2,SOURCE_Y_STEP.w
	move.w	d2,DESTINATION_Y_STEP.w
	move.w	d7,d2
	lsr.w	#6,d2
	jra	sized

both_halves:
	move.l	d1,a2
	sub.l	d5,a2
	cmp.w	#16*64+COLUMNS,d7
	jeq	whole_row
	COPY_RECT
	move.l	a2,(a3)
	jra	second_half

/* The CPU reads it once for both halves, which the blitter cannot. a2 source, a1 midway between the halves,
 * d7 pairs of lines. */
whole_row:
	movem.l	d2-d7/a0-a1/a3-a6,-(sp)
	add.l	#HALF/2,d1
	move.l	d1,a1
	moveq	#16/2-1,d7
1:	.set	done_bytes,0
	.rept	2*LINE_BYTES/48
	movem.l	(a2)+,d0-d6/a0/a3-a6
	movem.l	d0-d6/a0/a3-a6,done_bytes-HALF/2(a1)
	movem.l	d0-d6/a0/a3-a6,done_bytes+HALF/2(a1)
	.set	done_bytes,done_bytes+48
	.endr
	lea	2*LINE_BYTES(a1),a1
	dbra	d7,1b
	movem.l	(sp)+,d2-d7/a0-a1/a3-a6
	jra	restored

/* a0 image and then mask, a1 the restoration list's end, a2 and a3 the first and last end masks,
 * a4 DESTINATION's low word, a5 LINES, a6 CONTROL; d1 destination, d2 shift, d3 rows, d4 PLANES, d5 START,
 * d6 LINE_BYTES, d7 the next plot. These are on the stack: */
#define LIST (sp)
#define ORIGIN 4(sp)
#define VIEW_OFFSET 8(sp)
#define FINE_X 12(sp)
#define ROWS_IN_FIRST_HALF 14(sp)
#define LOCALS_SIZE 16

/* Unlike a move, an "or" writes last, so the 68000 starts the next instruction before it loses the bus.
 * That is the shift of the next row's mask, which then costs nothing. */
	.macro	BLIT_WHILE shift
	move.w	d4,(a5)
	or.b	d5,(a6)
	\shift	d2,d0
	.endm

	.macro	FETCH_NARROW_MASK
	moveq	#0,d0
	move.w	(a0)+,d0
	.endm

/* The rotation has left the first word's mask in the low half, and the second's in the high. */
	.macro	SET_NARROW_MASKS
	move.w	d0,(a2)
	swap	d0
	move.w	d0,(a3)
	FETCH_NARROW_MASK
	.endm

	.globl	fk_ste_plot_quickly
fk_ste_plot_quickly:
	movem.l	d2-d7/a2-a6,-(sp)
	move.l	52(sp),a0
	move.l	56(sp),d7
	move.l	#LINE_BYTES,d6
	move.w	FK_STE_WINDOW_TOP_LINE(a0),d0
	move.w	#HEIGHT,-(sp)
	sub.w	d0,(sp)
	move.w	FK_STE_WINDOW_FINE_X(a0),-(sp)
	mulu	d6,d0
	add.l	FK_STE_WINDOW_SLIDE(a0),d0
	move.l	d0,-(sp)
	move.l	FK_STE_WINDOW_ORIGIN(a0),-(sp)
	move.l	(a0),a0
	move.l	a0,-(sp)
	move.l	(a0),a1

	move.b	#COPY,OPERATION.w
	lea	END_MASK_1.w,a2
	lea	END_MASK_3.w,a3
	lea	DESTINATION+2.w,a4
	lea	LINES.w,a5
	lea	CONTROL.w,a6
	moveq	#PLANES,d4
	moveq	#START,d5
	jra	next_plot

/* d0 has the size, and d3 how many of the rows are in the second half. */
reaches_second_half:
	cmp.w	FK_IMAGE_ROWS(a0),d3
	jlt	in_both_halves
	sub.l	#HALF,d1
	move.l	d1,(a1)+
	add.l	#HALF,d1
	move.w	#SECOND_HALF,(a1)+
	jra	list_size

in_both_halves:
	move.l	d1,(a1)+
	move.w	#FIRST_HALF,(a1)+
	move.w	d0,(a1)+
	move.w	d3,-(sp)
	sub.w	FK_IMAGE_ROWS(a0),d3
	muls	d6,d3
	neg.l	d3
	add.l	d1,d3
	sub.l	#HALF,d3
	move.l	d3,(a1)+
	move.w	#SECOND_HALF,(a1)+
	move.w	(sp)+,d3
	lsl.w	#6,d3
	sub.w	d3,-8(a1)		| from the first's size
	and.w	#63,d0
	add.w	d3,d0
	jra	list_size

done:	move.l	LIST,a0
	move.l	a1,(a0)
	lea	LOCALS_SIZE(sp),sp
	move.l	d7,d0
	move.l	d7,a0
	movem.l	(sp)+,d2-d7/a2-a6
	rts

plotted:
	tst.l	d7
	jeq	done
next_plot:
	move.l	d7,a0
	move.l	(a0)+,d1
	tst.w	(a0)+
	jne	done
	move.w	(a0)+,d0
	move.w	(a0)+,d3
	move.l	(a0),d7
	move.l	d1,a0

	add.w	FINE_X,d0
	moveq	#15,d2
	and.w	d0,d2
	sub.w	d2,d0
	lsr.w	#1,d0			| the column's offset
	move.w	d3,d1
	mulu	d6,d1
	add.w	d0,d1
	add.l	VIEW_OFFSET,d1

	move.w	FK_IMAGE_BLIT_SIZE(a0),d0
	tst.w	d2
	jeq	aligned
	add.w	#NO_FINAL_READ,d2	| a shift counts modulo 64, so this does not change it
list:	add.w	FK_IMAGE_ROWS(a0),d3
	sub.w	ROWS_IN_FIRST_HALF,d3
	jgt	reaches_second_half
	move.l	d1,(a1)+
	move.w	#FIRST_HALF,(a1)+
list_size:
	move.w	d0,(a1)+

	add.l	ORIGIN,d1
	move.b	d2,SKEW.w
	and.w	#63,d0
	move.w	d0,WORDS.w
	lsl.w	#3,d0
	moveq	#2+8,d3
	sub.w	d0,d3
	move.w	d3,DESTINATION_Y_STEP.w
	move.l	(a0)+,d0
	move.l	(a0)+,SOURCE.w
	move.l	(a0),d3			| its words and its rows
	move.l	d0,a0
	btst	#16,d3
	jeq	wide
	FETCH_NARROW_MASK
	ror.l	d2,d0

/* Up to sixteen rows go without a loop. Within one 64 KB only the destination's low word changes. */
next_rows:
	cmp.w	#-16*LINE_BYTES,d1
	jcc	row_by_row
	move.l	d1,-2(a4)
	sub.w	#16,d3
	jmi	fewer_rows
sixteen_rows:
	.rept	16
	SET_NARROW_MASKS
	move.w	d1,(a4)
	add.w	d6,d1
	BLIT_WHILE ror.l
	.endr
	.set	ROW_CODE_SIZE,(.-sixteen_rows)/16
	tst.w	d3
	jle	plotted
	jra	next_rows

fewer_rows:
	muls	#-ROW_CODE_SIZE,d3
	pea	sixteen_rows(pc)
	add.l	d3,(sp)
	moveq	#0,d3
	rts

row_by_row:
	subq.w	#1,d3
1:	SET_NARROW_MASKS
	move.l	d1,-2(a4)
	add.l	d6,d1
	BLIT_WHILE ror.l
	dbra	d3,1b
	jra	plotted

/* The last word's mask is shifted the other way, by d7. */
wide:	move.l	d7,-(sp)
	move.w	d2,d7
	neg.w	d7
	and.w	#15,d7
	move.l	(a0)+,d0
	lsr.l	d2,d0
	subq.w	#1,d3
1:	move.l	d0,(a2)			| the first and the middle mask
	move.w	-2(a0),d0
	lsl.w	d7,d0
	move.w	d0,(a3)
	move.l	(a0)+,d0
	move.l	d1,-2(a4)
	add.l	d6,d1
	BLIT_WHILE lsr.l
	dbra	d3,1b
	move.l	(sp)+,d7
	jra	plotted

aligned:
	subq.w	#1,d0			| nothing spills into a further word
	jra	list
