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

#define PLANES 4
#define WINDOW_PIXELS 336
#define LINE_BYTES 168
#define TURN_BYTES (224*LINE_BYTES)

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

/* a0 rectangle, a1 end, a2 pristine, a3 SOURCE, a4 DESTINATION, a5 LINES; d1 pristine offset, d2 lines,
 * d3 the size that is set up, d4 START. */
	.globl	fk_ste_restore_rects
fk_ste_restore_rects:
	movem.l	d2-d4/a2-a5,-(sp)
	movem.l	36(sp),a0/a2
	moveq	#START,d4
	move.l	(a0),a1
	addq.l	#FK_LIST_RECTS,a0
	lea	SOURCE.w,a3
	lea	DESTINATION.w,a4
	lea	LINES.w,a5
	moveq	#0,d1
	moveq	#0,d3
	jra	restored

next_rect:
	move.l	(a0)+,(a4)
	move.w	(a0)+,d1
	cmp.w	(a0)+,d3
	jeq	sized
	move.w	-2(a0),d3
	moveq	#63,d0
	and.w	d3,d0
	lsl.w	#2,d0
	move.w	d0,WORDS.w
	add.w	d0,d0
	move.w	#LINE_BYTES+2,d2
	sub.w	d0,d2
	move.w	d2,SOURCE_Y_STEP.w
	move.w	d2,DESTINATION_Y_STEP.w
	move.w	d3,d2
	lsr.w	#6,d2
sized:	move.l	a2,d0
	add.l	d1,d0
	move.l	d0,(a3)
	move.w	d2,(a5)
	move.b	d4,CONTROL.w
restored:
	cmp.l	a1,a0
	jcs	next_rect
	movem.l	(sp)+,d2-d4/a2-a5
	rts

/* For all of plotting: a0 image and then masks, a1 the restoration list's end, a2 and a3 the first and last
 * end masks, a4 DESTINATION's low word, a5 LINES, a6 CONTROL; d1 destination, d2 skew, d3 rows, d4 planes,
 * d5 START, d6 LINE_BYTES, d7 the next plot. */
	.macro	START_PLOTTING
	movem.l	d2-d7/a2-a6,-(sp)
	lea	END_MASK_1.w,a2
	lea	END_MASK_3.w,a3
	lea	DESTINATION+2.w,a4
	lea	LINES.w,a5
	lea	CONTROL.w,a6
	moveq	#START,d5
	move.l	#LINE_BYTES,d6
	move.l	52(sp),a0
	.endm

/* From d0, the words of a row. */
	.macro	SET_WORDS
	move.w	d0,WORDS.w
	lsl.w	#3,d0
	neg.w	d0
	add.w	#2+8,d0
	move.w	d0,DESTINATION_Y_STEP.w
	.endm

	.globl	fk_ste_blit_rows
fk_ste_blit_rows:
	START_PLOTTING
	movem.w	FK_STE_ROWS_WORDS(a0),d0/d3-d4
	move.l	4(a0),d1
	move.l	(a0),a0
	moveq	#0,d7
	SET_WORDS
	jbsr	row_by_row
	movem.l	(sp)+,d2-d7/a2-a6
	rts

/* Above plot_list's return address lie the window's fields, and what an unusual plot needs. */
#define VIEW 4(sp)
#define FINE_X 8(sp)
#define LINES_BEFORE_WRAP 10(sp)
#define TO_PRISTINE 12(sp)
#define VIEW_HEIGHT 14(sp)
#define NEXT 16(sp)
#define LIST_END 20(sp)
#define PART(field) 24+field(sp)
#define UNUSUAL_SIZE (8+FK_IMAGE_SIZE)

	.globl	fk_ste_plot_quickly
fk_ste_plot_quickly:
	START_PLOTTING
	move.l	56(sp),d7
	movem.l	(a0),d0-d3
	lea	-UNUSUAL_SIZE(sp),sp
	movem.l	d1-d3,-(sp)
	move.l	d0,a1
	move.l	(a1),a1
	jbsr	plot_list
	lea	12+UNUSUAL_SIZE(sp),sp
	move.l	52(sp),a0
	move.l	(a0),a0
	move.l	a1,(a0)
	move.l	d7,d0
	move.l	d7,a0
	movem.l	(sp)+,d2-d7/a2-a6
	rts

/* The plot that an unusual one has as its next, so that the normal ones need not ask what went before. */
resume:	.long	0
	.word	-1

/* d1 image, and a0 at the plot's x. What its plotter changes is put back by way of `resume`. */
unusual:
	tst.l	d1
	jeq	no_image
	move.w	-2(a0),d2
	move.w	(a0)+,d0
	add.w	FINE_X,d0
	jmi	done
	move.w	(a0)+,d3
	move.l	(a0),NEXT
	lsl.w	#2,d2
	move.l	a1,LIST_END
	lea	fk_ste_plotters,a0
	add.w	d2,a0
	move.b	(a0)+,OPERATION.w
	move.b	(a0)+,d4
	tst.b	(a0)+
	jeq	1f
	clr.l	LIST_END		| what it lists is to stay
1:	tst.b	(a0)
	jne	done
	move.l	d1,a0
	move.w	FK_IMAGE_WORDS(a0),d1
	lsl.w	#4,d1
	sub.w	FK_IMAGE_SLACK(a0),d1
	add.w	d0,d1
	cmp.w	#WINDOW_PIXELS,d1
	jgt	done
	move.l	#resume,d7
	move.w	VIEW_HEIGHT,d1
	sub.w	d3,d1			| the most rows that can show
	cmp.w	FK_IMAGE_ROWS(a0),d1
	jlt	clip
	move.w	FK_IMAGE_ROWS(a0),d1
	tst.w	d3
	jpl	plot_image

/* The rows that show become an unshifted image. d1 is where they end, and d2 the mask's bytes above them. */
clip:	moveq	#0,d2
	tst.w	d3
	jpl	1f
	add.w	d3,d1
	sub.w	d3,d2
	add.w	d2,d2
	moveq	#0,d3
1:	move.w	d1,PART(FK_IMAGE_ROWS)
	lsl.w	#6,d1
	add.w	FK_IMAGE_WORDS(a0),d1
	addq.w	#1,d1
	move.w	d1,PART(FK_IMAGE_BLIT_SIZE)
	move.w	FK_IMAGE_WORDS(a0),PART(FK_IMAGE_WORDS)
	move.w	FK_IMAGE_SLACK(a0),PART(FK_IMAGE_SLACK)
	mulu	FK_IMAGE_WORDS(a0),d2
	move.l	FK_IMAGE_MASK(a0),d1
	add.l	d2,d1
	move.l	d1,PART(FK_IMAGE_MASK)
	move.l	d2,d1
	lsl.l	#2,d1
	add.l	FK_IMAGE_PIXELS(a0),d1
	move.l	d1,PART(FK_IMAGE_PIXELS)
	clr.l	PART(FK_IMAGE_SHIFTS)
	lea	PART(0),a0
	jra	plot_image

no_image:
	tst.w	-2(a0)
	jpl	done
	move.l	NEXT,d7
	move.l	LIST_END,d0
	jeq	plot_list
	move.l	d0,a1
	jra	plot_list

done:	rts

/* Leaves in d0 the size of its rectangle, and in d2 the skew. */
	.macro	FIND_SIZE
	move.w	FK_IMAGE_BLIT_SIZE(a0),d0
	subq.w	#1,d0
	cmp.w	FK_IMAGE_SLACK(a0),d2
	jls	1f
	addq.w	#1,d0
	add.w	#NO_FINAL_READ,d2	| a shift counts modulo 64, so this does not change it
1:
	.endm

	.macro	FIND_SHIFT or_else
	move.l	FK_IMAGE_PIXELS(a0),SOURCE.w
	move.l	FK_IMAGE_SHIFTS(a0),d3
	jeq	\or_else
	move.l	d3,a0
	add.b	d2,d2
	add.b	d2,d2			| which drops NO_FINAL_READ
	move.l	(a0,d2.w),a0
	.endm

/* d3 of its rows are after the pristine barrel's wrap, and need a rectangle of their own. */
crosses_wrap:
	FIND_SIZE
	swap	d4
	move.w	d1,d4
	add.w	TO_PRISTINE,d4
	move.w	d4,(a1)+
	move.w	d0,(a1)
	move.w	d3,d4
	lsl.w	#6,d4
	sub.w	d4,(a1)+
	and.w	#63,d0
	add.w	d4,d0
	swap	d4
	neg.w	d3
	add.w	FK_IMAGE_ROWS(a0),d3
	mulu	d6,d3
	add.l	d1,d3
	move.l	d3,(a1)+
	add.w	#-TURN_BYTES&0xffff,d3
	add.w	TO_PRISTINE,d3
	move.w	d3,(a1)+
	move.w	d0,(a1)+
	FIND_SHIFT unshifted_and_listed
	addq.l	#2,a0
	jra	shifted_and_listed

to_crosses_wrap:
	jra	crosses_wrap

after_wrap:
	move.w	#-TURN_BYTES&0xffff,d3
	add.w	d1,d3
	jra	list_pristine

to_unusual:
	jra	unusual

plot_list:
	move.b	#COPY,OPERATION.w
	moveq	#PLANES,d4
	tst.l	d7
	jeq	done
next_plot:
	move.l	d7,a0
	move.l	(a0)+,d1
	tst.w	(a0)+
	jne	to_unusual
	move.w	(a0)+,d0
	move.w	(a0)+,d3
	move.l	(a0),d7
	move.l	d1,a0
	add.w	FINE_X,d0

/* d0 is its x in the window, and d3 its y. */
plot_image:
	moveq	#15,d2
	and.w	d0,d2
	sub.w	d2,d0
	lsr.w	#1,d0			| the column's offset
	move.w	d3,d1
	mulu	d6,d1
	add.w	d0,d1
	add.l	VIEW,d1

	move.l	d1,(a1)+
	sub.w	LINES_BEFORE_WRAP,d3
	jpl	after_wrap
	add.w	FK_IMAGE_ROWS(a0),d3
	jgt	to_crosses_wrap
	move.w	d1,d3
list_pristine:
	add.w	TO_PRISTINE,d3
	move.w	d3,(a1)+

	FIND_SHIFT to_unshifted
	move.w	(a0)+,(a1)+
shifted_and_listed:
	move.w	(a0)+,(a6)		| the skew, after a control byte that starts nothing
	move.w	(a0)+,WORDS.w
	move.w	(a0)+,DESTINATION_Y_STEP.w
	move.w	(a0)+,d3
	move.w	d1,d0
	add.w	(a0)+,d0
	jcs	crosses_64_kb
	move.l	d1,-2(a4)
	jmp	unrolled(pc,d3.w)

to_unshifted:
	jra	unshifted

crosses_64_kb:
	move.w	-FK_STE_SHIFT_MASKS(a0),d3
	lsr.w	#6,d3
	jra	row_by_row

	.macro	NEXT_PLOT
	tst.l	d7
	bne.w	next_plot
	rts
	.endm

	.macro	SET_MASKS words
	.if	\words == 3
	move.l	(a0)+,(a2)
	.else
	move.w	(a0)+,(a2)
	.endif
	.if	\words > 1
	move.w	(a0)+,(a3)
	.endif
	.endm

/* Within one 64 KB only the destination's low word changes, and the rows go without a loop. */
	.macro	UNROLLED words
	.rept	FK_STE_UNROLLED_ROWS
	SET_MASKS \words
	move.w	d1,(a4)
	move.w	d4,(a5)
	move.b	d5,(a6)
	add.w	d6,d1
	.endr
	.org	unrolled+FK_STE_END_OF_ROWS(\words), 0xff
	NEXT_PLOT
	.endm

unrolled:
	UNROLLED 1
	UNROLLED 2
	UNROLLED 3

	.macro	LOOP words
1:	SET_MASKS \words
	move.l	d1,-2(a4)
	move.w	d4,(a5)
	move.b	d5,(a6)
	add.l	d6,d1
	dbra	d3,1b
	NEXT_PLOT
	.endm

aligned:
	move.l	FK_IMAGE_MASK(a0),a0
row_by_row:
	subq.w	#1,d3
	cmp.w	#2,WORDS.w
	jeq	2f
	jhi	3f
	LOOP	1
2:	LOOP	2
3:	LOOP	3

/* Unlike a move, an "or" writes last, so the 68000 starts the next instruction before it loses the bus.
 * That is the shift of the next row's mask, which then costs nothing. */
	.macro	BLIT_WHILE shift
	move.l	d1,-2(a4)
	add.l	d6,d1
	move.w	d4,(a5)
	or.b	d5,(a6)
	\shift	d2,d0
	dbra	d3,1b
	.endm

unshifted:
	FIND_SIZE
	move.w	d0,(a1)+
unshifted_and_listed:
	move.b	d2,SKEW.w
	and.w	#63,d0
	SET_WORDS
	move.w	FK_IMAGE_ROWS(a0),d3
	tst.w	d2
	jeq	aligned
	subq.w	#1,d3
	btst	#0,FK_IMAGE_WORDS+1(a0)
	move.l	FK_IMAGE_MASK(a0),a0
	jeq	wide

/* The rotation leaves the first word's mask in the low half, and the second's in the high. */
	moveq	#0,d0
	move.w	(a0)+,d0
	ror.l	d2,d0
1:	move.w	d0,(a2)
	swap	d0
	move.w	d0,(a3)
	moveq	#0,d0
	move.w	(a0)+,d0
	BLIT_WHILE ror.l
	NEXT_PLOT

wide:	move.l	(a0)+,d0
	lsr.l	d2,d0
	cmp.w	#NO_FINAL_READ,d2
	jcc	wide_and_spilling
1:	move.l	d0,(a2)
	move.w	d0,(a3)
	move.l	(a0)+,d0
	BLIT_WHILE lsr.l
	NEXT_PLOT

/* The last word's mask is shifted the other way, by d7. */
wide_and_spilling:
	move.l	d7,-(sp)
	move.w	d2,d7
	neg.w	d7
	and.w	#15,d7
1:	move.l	d0,(a2)			| the first and the middle mask
	move.w	-2(a0),d0
	lsl.w	d7,d0
	move.w	d0,(a3)
	move.l	(a0)+,d0
	BLIT_WHILE lsr.l
	move.l	(sp)+,d7
	NEXT_PLOT
