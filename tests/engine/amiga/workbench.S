/* Starts the program that its command line names, as Workbench does: reads the icons, makes a process with
 * no shell, sends it the start-up message, and unloads it the moment that it replies.
 * Fails if icon.library refuses an icon. */
#define FIND_TASK -294
#define PUT_MSG -366
#define GET_MSG -372
#define WAIT_PORT -384
#define CLOSE_LIBRARY -414
#define OLD_OPEN_LIBRARY -408
#define CREATE_PROC -138
#define LOAD_SEG -150
#define UNLOAD_SEG -156
#define DELAY -198
#define GET_DISK_OBJECT -78
#define FREE_DISK_OBJECT -90

#define PROCESS_PORT 92
#define PROCESS_DRAWER 152
#define ICON_KIND 48
#define ICON_STACK_SIZE 74
#define DISK 1
#define TOOL 3

/* a2 our port, a3 dos.library, a4 icon.library; d4 the stack's size, d7 the exit status. */
	.macro	CALL library, function
	move.l	\library,a6
	jsr	\function(a6)
	.endm

	.macro	OPEN name, into
	lea	\name,a1
	CALL	4.w, OLD_OPEN_LIBRARY
	tst.l	d0
	jeq	leave
	move.l	d0,\into
	.endm

	.macro	READ_ICON name, kind
	lea	\name,a0
	CALL	a4, GET_DISK_OBJECT
	tst.l	d0
	jeq	leave
	move.l	d0,a0
	cmp.b	#\kind,ICON_KIND(a0)
	jne	leave
	move.l	ICON_STACK_SIZE(a0),d4
	CALL	a4, FREE_DISK_OBJECT
	.endm

	.section .entry,"ax"
	.globl	_start
_start:	movem.l	d2-d7/a2-a6,-(sp)
	lea	program_name,a1
2:	move.b	(a0)+,(a1)+
	cmp.b	#' ',(a0)
	jhi	2b
	moveq	#20,d7
	OPEN	dos_name, a3
	OPEN	icon_name, a4
	READ_ICON disk_name, DISK
	READ_ICON program_name, TOOL

	move.l	#program_name,d1
	CALL	a3, LOAD_SEG
	move.l	d0,segment
	jeq	leave
	move.l	#program_name,d1
	moveq	#-1,d2			| below our priority, so that a reply without Forbid() is fatal
	move.l	d0,d3
	CALL	a3, CREATE_PROC
	move.l	d0,process
	jeq	leave

	sub.l	a1,a1
	CALL	4.w, FIND_TASK
	move.l	d0,a2
	move.l	PROCESS_DRAWER(a2),argument
	lea	PROCESS_PORT(a2),a2
	move.l	a2,reply_port
	move.l	process,a0
	lea	message,a1
	CALL	4.w, PUT_MSG
	move.l	a2,a0
	CALL	4.w, WAIT_PORT
	move.l	a2,a0
	CALL	4.w, GET_MSG
	cmp.l	#message,d0
	jne	leave

	/* Whatever gets its memory next would write over it. */
	move.l	segment,d1
	move.l	d1,a0
	add.l	a0,a0
	add.l	a0,a0
	move.l	-4(a0),d0
	addq.l	#4,a0
	subq.l	#8,d0
1:	move.w	#0x4afc,(a0)+		| illegal
	subq.l	#2,d0
	jhi	1b
	CALL	a3, UNLOAD_SEG
	moveq	#10,d1			| for the system to clear the process away
	CALL	a3, DELAY

	move.l	a4,a1
	CALL	4.w, CLOSE_LIBRARY
	move.l	a3,a1
	CALL	4.w, CLOSE_LIBRARY
	moveq	#0,d7
leave:	move.l	d7,d0
	movem.l	(sp)+,d2-d7/a2-a6
	rts

/* A WBStartup. */
message: .space	14
reply_port: .long 0
	.word	end_of_message-message
process: .long	0
segment: .long	0
	.long	1, 0, argument
end_of_message:
argument: .long	0, program_name

dos_name: .asciz "dos.library"
icon_name: .asciz "icon.library"
disk_name: .asciz "Disk"
program_name: .space 32
