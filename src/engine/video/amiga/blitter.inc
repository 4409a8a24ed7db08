/* The blitter's registers, for the assembler routines, from BLTCON0. */
#pragma once

#define BLTCON0_ADDRESS 0xdff040
#define DMACONR -0x3e
#define BUSY_BIT 6 /* in its high byte */
#define BLTCON1 0x02
#define BLTAFWM 0x04
#define BLTCPT 0x08
#define BLTBPT 0x0c
#define BLTAPT 0x10
#define BLTDPT 0x14
#define BLTSIZE 0x18
#define BLTCMOD 0x20
#define BLTBMOD 0x22
#define BLTAMOD 0x24
#define BLTDMOD 0x26
#define DMACON 0x56
#define PRIORITY_ON 0x8400
#define PRIORITY_OFF 0x0400

/* The blitter has priority only while the CPU waits for it. Otherwise the CPU would stand still during a blit, and
 * then leave half the bus idle while it works out the next. a6 has BLTCON0. */
	.macro	SPIN
9:	btst	#BUSY_BIT,DMACONR(a6)
	bne.s	9b
	.endm

	.macro	WAIT dmacon=DMACON(a6)
	move.w	#PRIORITY_ON,\dmacon
	SPIN
	move.w	#PRIORITY_OFF,\dmacon
	.endm
