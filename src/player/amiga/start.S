/* The Amiga's entry point, and what C cannot say: library calls and interrupt returns. */
	.section .entry,"ax"
	.globl	_start
_start:
	movem.l	d2-d7/a2-a6,-(sp)
	jsr	fk_amiga_start
	movem.l	(sp)+,d2-d7/a2-a6
	rts

	.text
/* uint32_t fk_amiga_call (library, offset, const FkRegisters *) */
	.globl	fk_amiga_call
fk_amiga_call:
	movem.l	d2-d3/a2/a5-a6,-(sp)
	move.l	24(sp),a6
	move.l	28(sp),a2
	move.l	32(sp),a0
	movem.l	(a0),d0-d3/a0-a1/a5
	jsr	0(a6,a2.l)
	movem.l	(sp)+,d2-d3/a2/a5-a6
	rts

/* For exec's Supervisor(), on a 68010 or later. */
	.globl	fk_amiga_read_vector_base
fk_amiga_read_vector_base:
	.word	0x4e7a, 0x0801		| movec vbr,d0
	rte

/* For the system's interrupts. a1 is the function, and the zero flag lets the next server have its turn. */
	.globl	fk_amiga_serve
fk_amiga_serve:
	jsr	(a1)
	moveq	#0,d0
	rts

/* The chip takes some cycles to withdraw a request, so one can still arrive just after fk_system_lock().
 * It is left for fk_system_unlock() to bring back. */
	.macro	RETURN_IF_LOCKED
	btst	#6,0xdff01c		| the master bit of INTENAR
	jeq	1f
	.endm

	.globl	fk_amiga_level_3
fk_amiga_level_3:
	RETURN_IF_LOCKED
	movem.l	d0-d1/a0-a1,-(sp)
	jsr	fk_amiga_vertical_blank
	movem.l	(sp)+,d0-d1/a0-a1
1:	rte

	.globl	fk_amiga_level_6
fk_amiga_level_6:
	RETURN_IF_LOCKED
	movem.l	d0-d1/a0-a1,-(sp)
	moveq	#7,d0
	and.b	16(sp),d0		| the mask of what was interrupted
	move.l	d0,-(sp)
	jsr	fk_amiga_interrupts_external
	addq.l	#4,sp
	movem.l	(sp)+,d0-d1/a0-a1
1:	rte

/* On a 68000 a bus or address error puts eight bytes more on the stack than any other exception. */
	.globl	fk_amiga_access_fault, fk_amiga_other_fault
fk_amiga_access_fault:
	addq.l	#8,sp
fk_amiga_other_fault:
	move.l	2(sp),-(sp)
	jsr	fk_amiga_report_fault
