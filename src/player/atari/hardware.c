/* Taking the display and the interrupts from the system, and giving them back. */
#include "player/atari/hardware.h"

#include "player/queue.h"
#include "player/system.h"

#define TIMER_A_VECTOR 0x134

#define MFP_PENDING_A 0xfffffa0b
#define MFP_TIMER_A_CONTROL 0xfffffa19
#define MFP_TIMER_A_DATA 0xfffffa1f

enum {
  DIVIDE_BY_200 = 7, /* 12,288 counts a second */
  PSG_PORT_A = 14,
  NO_DRIVE = 0x07,
  SYNC_50_HZ = 2,
  /* Raster lines in 1,024 counts. */
  PAL_PACE = 1305,
  NTSC_PACE = 1316,
};

static const uint32_t vectors[] = { FK_VERTICAL_BLANK_VECTOR, TIMER_A_VECTOR };
static const uint32_t registers[] = { MFP_TIMER_A_CONTROL, FK_MFP_MASK_A, FK_MFP_MASK_B, FK_MFP_ENABLE_A,
                                      FK_MFP_ENABLE_B };
static const uint32_t video_registers[] = { FK_VIDEO_BASE_HIGH, FK_VIDEO_BASE_MIDDLE, FK_VIDEO_SYNC,
                                            FK_VIDEO_RESOLUTION };

enum {
  N_VECTORS = sizeof vectors / sizeof vectors[0],
  N_REGISTERS = sizeof registers / sizeof registers[0],
  N_VIDEO_REGISTERS = sizeof video_registers / sizeof video_registers[0],
};

static struct {
  uint32_t vectors[N_VECTORS];
  uint16_t colours[FK_ATARI_COLOURS];
  uint8_t registers[N_REGISTERS], video_registers[N_VIDEO_REGISTERS];
  bool is_suspended;
} system;

volatile uint32_t fk_atari_timer_turns;
static uint16_t pace = PAL_PACE;

void
fk_system_lock (void)
{
  __asm__ volatile("move.w #0x2700,%%sr" ::: "memory");
}

void
fk_system_unlock (void)
{
  __asm__ volatile("move.w #0x2300,%%sr" ::: "memory");
}

void
fk_atari_set_colours (const uint16_t *colours)
{
  volatile uint16_t *to = &FK_WORD_AT (FK_VIDEO_COLOURS);
#pragma GCC unroll 16
  for (int i = 0; i < FK_ATARI_COLOURS; i++)
    *to++ = *colours++;
}

void
fk_system_set_background (unsigned colour)
{
  FK_WORD_AT (FK_VIDEO_COLOURS) = (uint16_t) (colour >> 1 & 0x777);
}

/* A change of frequency or resolution in mid-frame can upset the shifter, so it waits for the border. */
void
fk_system_set_standard (bool ntsc)
{
  fk_queue_wait_blanks (1);
  FK_BYTE_AT (FK_VIDEO_SYNC) = ntsc ? 0 : SYNC_50_HZ;
  FK_BYTE_AT (FK_VIDEO_RESOLUTION) = 0;
  pace = ntsc ? NTSC_PACE : PAL_PACE;
}

uint32_t
fk_system_clock (void)
{
  for (;;) {
    uint32_t turns = fk_atari_timer_turns;
    uint8_t count = (uint8_t) -FK_BYTE_AT (MFP_TIMER_A_DATA);
    if (!(FK_BYTE_AT (MFP_PENDING_A) & FK_MFP_TIMER_A) && turns == fk_atari_timer_turns)
      return turns + count;
  }
}

uint32_t
fk_system_lines_since (uint32_t clock)
{
  return (fk_multiply ((uint16_t) (fk_system_clock () - clock), pace) + 512) >> 10;
}

void
fk_atari_vertical_blank (void)
{
  fk_atari_video_vertical_blank ();
  fk_atari_interrupts_vertical_blank ();
}

/* It is the system's vertical blank that would put the drive's light out. */
static void
deselect_drives (void)
{
  FK_BYTE_AT (FK_PSG_SELECT) = PSG_PORT_A;
  FK_BYTE_AT (FK_PSG_WRITE) = FK_BYTE_AT (FK_PSG_SELECT) | NO_DRIVE;
}

bool
fk_system_is_taken_over (void)
{
  return system.is_suspended;
}

void
fk_system_reclaim (void)
{
  fk_system_lock ();
  system.is_suspended = true;
  for (int i = 0; i < N_VECTORS; i++)
    system.vectors[i] = FK_LONG_AT (vectors[i]);
  for (int i = 0; i < N_REGISTERS; i++)
    system.registers[i] = FK_BYTE_AT (registers[i]);

  FK_LONG_AT (FK_VERTICAL_BLANK_VECTOR) = (uint32_t) fk_atari_on_vertical_blank;
  FK_LONG_AT (TIMER_A_VECTOR) = (uint32_t) fk_atari_on_timer_a;
  FK_BYTE_AT (MFP_TIMER_A_CONTROL) = 0;
  FK_BYTE_AT (MFP_TIMER_A_DATA) = 0;
  FK_BYTE_AT (MFP_TIMER_A_CONTROL) = DIVIDE_BY_200;
  FK_BYTE_AT (FK_MFP_ENABLE_A) = FK_MFP_TIMER_A | FK_MFP_TIMER_B;
  FK_BYTE_AT (FK_MFP_MASK_A) = FK_MFP_TIMER_A | FK_MFP_TIMER_B;
  FK_BYTE_AT (FK_MFP_ENABLE_B) = FK_MFP_KEYBOARD;
  FK_BYTE_AT (FK_MFP_MASK_B) = FK_MFP_KEYBOARD;
  deselect_drives ();
  fk_system_unlock ();
}

/* The display stays as we have left it. */
void
fk_system_lend (void)
{
  fk_system_lock ();
  system.is_suspended = false;
  for (int i = 0; i < N_REGISTERS; i++)
    FK_BYTE_AT (registers[i]) = system.registers[i];
  for (int i = 0; i < N_VECTORS; i++)
    FK_LONG_AT (vectors[i]) = system.vectors[i];
  fk_system_unlock ();
}

void
fk_system_take_over (void)
{
  fk_atari_interrupts_start ();
  for (int i = 0; i < N_VIDEO_REGISTERS; i++)
    system.video_registers[i] = FK_BYTE_AT (video_registers[i]);
  for (uint32_t i = 0; i < FK_ATARI_COLOURS; i++)
    system.colours[i] = FK_WORD_AT (FK_VIDEO_COLOURS + 2 * i);
  fk_atari_video_save ();
  fk_system_reclaim ();
}

void
fk_system_give_back (void)
{
  fk_queue_wait_blanks (1);
  fk_system_lend ();
  for (int i = 0; i < N_VIDEO_REGISTERS; i++)
    FK_BYTE_AT (video_registers[i]) = system.video_registers[i];
  fk_atari_video_restore ();
  fk_atari_set_colours (system.colours);
}
