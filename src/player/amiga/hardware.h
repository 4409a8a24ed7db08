/* Shared by the parts of the Amiga's player that touch the hardware. */
#pragma once

#include "engine/video/machine.h"

#define FK_CHIP(name) FK_AMIGA_REGISTER (uint16_t, FK_##name)
#define FK_CIA_A(number) (*(volatile uint8_t *) (0xbfe001 + 0x100 * (number)))
#define FK_CIA_B(number) (*(volatile uint8_t *) (0xbfd000 + 0x100 * (number)))

enum {
  FK_CIA_PORT = 0,
  FK_CIA_TIMER_A_LOW = 4,
  FK_CIA_TIMER_A_HIGH = 5,
  FK_CIA_SERIAL_DATA = 12,
  FK_CIA_INTERRUPTS = 13,
  FK_CIA_CONTROL_A = 14,
};

enum { FK_POTINP = 0x016, FK_AUD0VOL = 0x0a8 };

enum {
  FK_SET = 0x8000, /* in DMACON, INTENA and INTREQ; without it the other bits clear */
  FK_ALL_BITS = 0x7fff,
  FK_INTERRUPTS_ON = 0x4000,
  FK_INTERRUPT_EXTERNAL = 0x2000,
  FK_INTERRUPT_RECEIVED = 0x0800,
  FK_INTERRUPT_VERTICAL_BLANK = 0x0020,
  FK_DMA_AUDIO = 0x000f,
  FK_AGNUS_IS_NTSC = 0x1000, /* in VPOSR */
  FK_NTSC_VIEW_HEIGHT = 200,
};

bool fk_amiga_has_aga (void);
bool fk_amiga_can_show_pal (void);

FK_INLINE uint16_t
fk_amiga_beam_line (void)
{
  return FK_AMIGA_REGISTER (uint32_t, FK_VPOSR) >> 8 & 0x1ff;
}

/* Twice, or a fast CPU is back from the interrupt before the chip has dropped it. */
FK_INLINE void
fk_amiga_acknowledge (uint16_t interrupt)
{
  FK_CHIP (INTREQ) = interrupt;
  FK_CHIP (INTREQ) = interrupt;
}

/* While the system runs. Only the first call to start does anything. */
void fk_amiga_interrupts_start (void);
void fk_amiga_interrupts_raise_missed (void);
/* While it does not: the bits of INTENA, and their handlers. */
uint16_t fk_amiga_interrupts_needed (void);
void fk_amiga_interrupts_vertical_blank (void);
void fk_amiga_interrupts_external (uint32_t interrupted_level);

void fk_amiga_controls_start (void);
void fk_amiga_controls_receive_key (void);
void fk_amiga_controls_poll_ports (void);

void fk_amiga_serial_write_line (const char *start, const char *rest);

/* start.S calls the first two, and has the rest. */
void fk_amiga_vertical_blank (void);
_Noreturn void fk_amiga_report_fault (uint32_t address);
void fk_amiga_read_vector_base (void);
void fk_amiga_level_3 (void);
void fk_amiga_level_6 (void);
void fk_amiga_access_fault (void);
void fk_amiga_other_fault (void);
