/* The twin of multiplexer-loop.c. */
#include "engine/video/amiga/blitter.inc"
#include "engine/video/layout.h"

#define ATTACHED 0x80
#define STARTS_LATE 4
#define STOPS_LATE 2

	.text

/* a0 plot, a1 band, a2 the first band; d2 the count. A band's four lines are as many as a pointer's bytes. */
	.globl	fk_amiga_sort_offers
fk_amiga_sort_offers:
	movem.l	d2/a2,-(sp)
	move.l	12(sp),a2
	move.l	16(sp),d0
	lea	FK_MULTIPLEXER_BANDS(a2),a2
	moveq	#0,d2
	move.l	d0,a0
1:	addq.w	#1,d2
	moveq	#-4,d1
	and.w	FK_PLOT_Y(a0),d1
	jmi	4f
2:	lea	(a2,d1.w),a1
	lea	FK_PLOT_NEXT(a0),a0
	move.l	(a1),d1
	move.l	d0,(a1)
	move.l	(a0),d0
	move.l	d1,(a0)
	move.l	d0,a0
	tst.l	d0
	jeq	3f
	cmp.w	#FK_ASM_PLOTTER_OFFERED,FK_PLOT_PLOTTER(a0)
	jeq	1b
3:	add.w	d2,FK_MULTIPLEXER_N_SORTED-FK_MULTIPLEXER_BANDS(a2)
	movem.l	(sp)+,d2/a2
	rts
4:	moveq	#0,d1
	jra	2b

/* a0 plot, a1 image, a3 the end of the blitter's list, a4 the multiplexer, a5 pair; the next band is on the stack.
 * d0 the plot's top, d1 its bottom, d2 its source, d3 the plots that are left, d4 to d7 the lines from which the
 * pairs are free. */
	.macro	FIND_PAIR label
	cmp.w	d4,d0
	jge	\label\()0
	cmp.w	d5,d0
	jge	\label\()1
	cmp.w	d6,d0
	jge	\label\()2
	cmp.w	d7,d0
	jge	\label\()3
	.endm

	.macro	TAKE number, free_from
take_\number:
	move.l	FK_IMAGE_PIXELS(a1),d2
take_cut_\number:
	move.w	d1,\free_from
	addq.w	#1,\free_from
	lea	\number*FK_SPRITE_PAIR_SIZE(a4),a5
	.endm

/* The head's second and fourth bytes, with a1 at the second. */
	.macro	PUT_X flags
	move.w	FK_PLOT_X(a0),d0
	add.w	FK_MULTIPLEXER_LEFT(a4),d0
	lsr.w	#1,d0
	move.b	d0,(a1)
	moveq	#(\flags)/2,d0
	addx.w	d0,d0
	.endm

	.globl	fk_amiga_multiplex
fk_amiga_multiplex:
	movem.l	d2-d7/a2-a6,-(sp)
	move.l	52(sp),a4
	move.l	56(sp),a3
	lea	BLTCON0_ADDRESS,a6
	move.w	#PRIORITY_ON,DMACON(a6)
	movem.w	FK_MULTIPLEXER_FREE_FROM(a4),d4-d7
	move.w	FK_MULTIPLEXER_N_SORTED(a4),d3
	clr.w	FK_MULTIPLEXER_N_SORTED(a4)
	pea	FK_MULTIPLEXER_BANDS(a4)

next_band:
	move.l	(sp),a2
1:	.rept	3
	move.l	(a2)+,d0
	jne	2f
	.endr
	move.l	(a2)+,d0
	jeq	1b
2:	move.l	a2,(sp)
	moveq	#0,d1
	move.l	d1,-(a2)
next_plot:
	move.l	d0,a0
	move.l	(a0),a1
	move.w	FK_PLOT_Y(a0),d0
	move.w	FK_IMAGE_ROWS(a1),d1
	add.w	d0,d1
	cmp.w	FK_MULTIPLEXER_LOWEST(a4),d1
	jgt	too_low
	FIND_PAIR take_

give_back:
	tst.w	d0
	jmi	clipped
	move.w	FK_PLOT_X(a0),d1
	cmp.w	FK_MULTIPLEXER_LAST_WHOLE_X(a4),d1
	jhi	clipped
	move.w	#0,FK_PLOT_PLOTTER(a0)
link:	move.l	a0,(a3)
	lea	FK_PLOT_NEXT(a0),a3
	move.l	(a3),d0
	dbeq	d3,next_plot
band_done:
	subq.w	#1,d3
	jne	next_band
	move.w	#PRIORITY_OFF,DMACON(a6)
	addq.l	#4,sp
	move.l	a3,d0
	move.l	a3,a0
	movem.l	(sp)+,d2-d7/a2-a6
	rts

clipped:
	move.w	#FK_ASM_PLOTTER_CLIPPED,FK_PLOT_PLOTTER(a0)
	jra	link

	TAKE	3,d7
	jra	show
	TAKE	2,d6
	jra	show
	TAKE	1,d5
	jra	show
	TAKE	0,d4

/* From here a1 is in the even channel, a2 is what that holds, and d1 has the rows. */
show:	tst.w	d0
	jmi	cut_top
put_head:
	sub.w	d0,d1
	movem.l	(a5),a1-a2
	add.w	FK_MULTIPLEXER_TOP(a4),d0
	move.b	d0,(a1)+
	add.w	d1,d0
	move.b	d0,1(a1)
	cmp.w	#255,d0
	jhi	stops_late
	PUT_X	ATTACHED
put_flags:
	addq.l	#2,a1
	move.b	d0,(a1)+
	move.w	FK_MULTIPLEXER_CHANNEL_SIZE(a4),d0
	move.l	-4(a1),-4(a1,d0.w)
	add.w	d1,d1
	add.w	d1,d1
	cmp.l	(a2)+,d2
	jne	not_held
	addq.l	#2,a2
	add.w	d1,a1
	movem.l	a1-a2,(a5)
	move.l	FK_PLOT_NEXT(a0),d0
	dbeq	d3,next_plot
	jra	band_done

not_held:
	move.l	d2,-4(a2)
	cmp.w	(a2)+,d1
	jne	other_size
/* The blitter takes no notice of the source's top byte. */
copy:	move.l	a2,FK_SPRITE_PAIR_HELD(a5)
	lea	(a1,d1.w),a2
	move.l	a2,(a5)
	lsl.w	#4,d1
	addq.w	#2,d1
	SPIN
	movem.l	d2/a1,BLTAPT(a6)
	move.w	d1,BLTSIZE(a6)
	addq.l	#4,d2
	add.w	d0,a1
	SPIN
	movem.l	d2/a1,BLTAPT(a6)
	move.w	d1,BLTSIZE(a6)
	move.l	FK_PLOT_NEXT(a0),d0
	dbeq	d3,next_plot
	jra	band_done

other_size:
	move.w	d1,-2(a2)
	cmp.l	FK_SPRITE_PAIR_HELD_END(a5),a2
	jls	1f
	clr.w	-(a2)
	clr.l	-(a2)
	jra	copy
1:	move.l	a2,-(sp)
2:	tst.l	(a2)
	jeq	3f
	clr.l	(a2)+
	clr.w	(a2)+
	jra	2b
3:	move.l	(sp)+,a2
	jra	copy

stops_late:
	sub.w	d1,d0
	cmp.w	#255,d0
	jhi	1f
	PUT_X	ATTACHED+STOPS_LATE
	jra	put_flags
1:	PUT_X	ATTACHED+STOPS_LATE+STARTS_LATE
	jra	put_flags

cut_top:
	muls	FK_MULTIPLEXER_ROW_BYTES(a4),d0
	sub.l	d0,d2
	moveq	#0,d0
	jra	put_head

too_low:
	tst.w	FK_MULTIPLEXER_CUTS_AT_LOWEST(a4)
	jeq	1f
	sub.w	FK_MULTIPLEXER_LOWEST(a4),d1
	moveq	#0,d2
	move.b	d1,d2
	ror.l	#8,d2
	add.l	FK_IMAGE_PIXELS(a1),d2
	move.w	FK_MULTIPLEXER_LOWEST(a4),d1
	FIND_PAIR take_cut_
	jra	clipped
1:	cmp.w	FK_MULTIPLEXER_HEIGHT(a4),d1
	jgt	clipped
	jra	give_back
