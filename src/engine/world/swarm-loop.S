/* The twin of swarm-loop.c. It leaves to fk_swarm_bounce() only the members that are at an edge. */
#include "engine/video/layout.h"

/* a2 a member's x and y, a3 swarm; d2 offsets, d3 count, d4 and d5 the furthest x and y. */
	.text
	.globl	fk_swarm_move
fk_swarm_move:
	movem.l	d2-d5/a2-a3,-(sp)
	move.l	28(sp),a3
	move.l	(a3),a2
	move.l	FK_SWARM_OFFSETS(a3),d2
	movem.w	FK_SWARM_COUNT(a3),d3-d5
	addq.l	#FK_PLOT_X,a2
	subq.w	#1,d3
1:	move.l	(a2),d0
	add.l	FK_SWARMER_SPEED-FK_PLOT_X(a2),d0
	move.l	d0,d1
	sub.l	d2,d1
	cmp.w	d5,d1
	jhi	3f			| unsigned, so going below 0 bounces too
	swap	d1
	cmp.w	d4,d1
	jhi	3f
	move.l	d0,(a2)
2:	lea	FK_SWARMER_SIZE(a2),a2
	dbra	d3,1b
	movem.l	(sp)+,d2-d5/a2-a3
	rts

3:	pea	-FK_PLOT_X(a2)
	move.l	a3,-(sp)
	jsr	fk_swarm_bounce
	addq.l	#8,sp
	jra	2b
