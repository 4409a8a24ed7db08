/* The twins of loops.c. */
#include "engine/video/amiga/restorer.inc"
#include "engine/world/layout.h"

/* a2 slot, d2 world, d3 plots, d4 the slot to stop at. Two longs stay on the stack for the arguments of each call,
 * and are written afresh since a callee may change them. It goes back to `again` until it reaches that slot. */
	.macro	TICK again, leave
	subq.w	#1,FK_SLOT_TICKS_LEFT(a2)
	beq.s	5f
2:	move.l	FK_SLOT_BEHAVE(a2),d0
	beq.s	3f
	move.l	d0,a0
	move.l	d2,(sp)
	move.l	a2,4(sp)
	jsr	(a0)
3:	addq.w	#1,FK_SLOT_AGE(a2)
	beq.s	6f
4:	move.l	FK_SLOT_NEXT(a2),a2
	cmp.l	a2,d4
	bne.s	\again
	addq.l	#8,sp
	\leave
	rts
5:	lea	FK_SLOT_DRAWABLE(a2),a0	| which is the start of its actor
	move.l	a0,(sp)
	move.l	d3,4(sp)
	jsr	fk_actor_next_step
	bra.s	2b
6:	subq.w	#1,FK_SLOT_AGE(a2)
	bra.s	4b
	.endm

	.macro	LEAVE
	movem.l	(sp)+,d2-d4/a2
	.endm

	.macro	LEAVE_RESTORER
	RESTORER_STORE
	movem.l	(sp)+,d2-d6/a2-a6
	.endm

	.text
	.globl	fk_slots_tick
fk_slots_tick:
	move.l	20(sp),d0
	jne	1f
	movem.l	d2-d4/a2,-(sp)
	movem.l	20(sp),d2-d3/a2
	move.l	32(sp),d4
	subq.l	#8,sp
tick_alone:
	TICK	tick_alone, LEAVE
1:	movem.l	d2-d6/a2-a6,-(sp)
	movem.l	44(sp),d2-d3/a2
	move.l	56(sp),d4
	subq.l	#8,sp
	move.l	d0,a5
	RESTORER_LOAD
	jmp	tick_beside_restorer

	.section .text.tick_beside_restorer,"ax"
tick_beside_restorer:
	RESTORER_TAKE_FIRST
	TICK	tick_beside_restorer, LEAVE_RESTORER

	.text

/* a0 reads the drawable, a2 slot, a3 the unused plot, a4 and a5 left and top: in an address register, they are
 * added to and compared with words as longs. d2 and d3 the camera, a6 plots. d5 the last plot's list or 0, and a1
 * its end. While a3 is not past d4, the pool has room for a plot from every slot. */
	.macro	STORE_LIST_END
	tst.l	d5
	beq.s	9f
	exg	d5,a1
	move.l	d5,(a1)
9:
	.endm

	.globl	fk_slots_list
fk_slots_list:
	movem.l	d2-d5/a2-a6,-(sp)
	movem.l	40(sp),a2/a6
	movem.l	FK_PLOTS_CAMERA(a6),d2-d3/a3
	move.l	#FK_PLOTS_LAST_WITH_ROOM,d4
	add.l	a6,d4
	moveq	#0,d5
next_slot:
	movem.l	(a2),a4-a5
	lea	FK_SLOT_DRAWABLE(a2),a0
	sub.l	d2,a4
	sub.l	d3,a5
	add.w	(a0)+,a4
	add.w	(a0)+,a5
	cmp.w	(a0)+,a4
	bcc.s	not_one_plot
	cmp.w	(a0)+,a5
	bcc.s	not_one_plot
one_plot:
	cmp.l	(a0)+,d5
	bne.s	other_list
link:	move.l	a3,(a1)
	move.l	(a0)+,(a3)+		| image
	move.w	(a0),(a3)+		| plotter
	move.w	a4,(a3)+
	move.w	a5,(a3)+
	move.l	a3,a1
	addq.l	#FK_PLOT_SIZE-FK_PLOT_NEXT,a3
listed:	move.l	FK_SLOT_NEXT(a2),d0
	move.l	d0,a2
	bne.s	next_slot
	STORE_LIST_END
	move.l	a3,FK_PLOTS_UNUSED(a6)
	movem.l	(sp)+,d2-d5/a2-a6
	rts

other_list:
	cmp.l	d4,a3
	jhi	list_slowly		| which checks for room
	STORE_LIST_END
	move.l	-4(a0),a1
	move.l	a1,d5
	move.l	(a1),a1
	bra.s	link

not_one_plot:
	lea	FK_SLOT_DRAWABLE+FK_DRAWABLE_UNCOVERED_ROOM(a2),a0
	cmp.w	(a0)+,a4
	bcc.s	1f
	cmp.w	(a0),a5
	bcc.s	1f
	lea	FK_SLOT_UNCOVERED(a2),a0
	move.w	a4,d0
	add.w	d2,d0
	cmp.w	(a0)+,d0
	bcs.s	list_slowly
	add.w	FK_SLOT_DRAWABLE+FK_DRAWABLE_WIDTH(a2),d0
	cmp.w	(a0)+,d0
	bhi.s	list_slowly
	move.w	a5,d0
	add.w	d3,d0
	cmp.w	(a0)+,d0
	bcs.s	list_slowly
	add.w	FK_SLOT_DRAWABLE+FK_DRAWABLE_WIDTH+2(a2),d0
	cmp.w	(a0),d0
	bhi.s	list_slowly
	lea	FK_SLOT_DRAWABLE+FK_DRAWABLE_LIST(a2),a0
	jra	one_plot
1:	cmp.w	FK_PLOTS_VIEW_WIDTH(a6),a4
	jge	listed
	cmp.w	FK_PLOTS_VIEW_WIDTH+2(a6),a5
	jge	listed
	lea	FK_SLOT_DRAWABLE+FK_DRAWABLE_N_IMAGES(a2),a0
	tst.w	(a0)+
	jeq	listed
	move.w	(a0)+,d0		| width
	ext.l	d0
	add.l	a4,d0
	jle	listed
	move.w	(a0),d0			| height
	ext.l	d0
	add.l	a5,d0
	jle	listed
list_slowly:
	STORE_LIST_END
	moveq	#0,d5
	move.l	a3,FK_PLOTS_UNUSED(a6)
	pea	FK_SLOT_UNCOVERED(a2)
	movem.l	a4-a5,-(sp)
	move.l	a6,-(sp)
	pea	FK_SLOT_DRAWABLE(a2)
	jsr	fk_drawable_list_slowly
	lea	20(sp),sp
	move.l	FK_PLOTS_UNUSED(a6),a3
	jra	listed
