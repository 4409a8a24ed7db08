/* Starts \GAMES\GAME.PRG as a shell does: from another folder, with its path after ARGV in the environment. */
#define MSHRINK 0x4a
#define PEXEC 0x4b

	.section .entry,"ax"
	.globl	_start
_start:	move.l	4(sp),a0
	move.l	#stack_top,sp
	move.l	sp,d0
	sub.l	a0,d0
	move.l	d0,-(sp)
	move.l	a0,-(sp)
	move.l	#MSHRINK<<16,-(sp)
	trap	#1

	pea	environment
	pea	command_line
	pea	path
	move.l	#PEXEC<<16,-(sp)
	trap	#1
	clr.w	-(sp)
	trap	#1

environment: .asciz "PATH="
	.asciz	"ARGV="
path:	.asciz	"C:\\GAMES\\GAME.PRG"
	.byte	0
command_line: .byte 127, 0
	.even
	.space	512
stack_top:
