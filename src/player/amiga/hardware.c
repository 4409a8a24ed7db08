/* Taking the display, the blitter and the interrupts from the system, and giving them back. */
#include "player/amiga/hardware.h"

#include "engine/video/amiga/amiga.h"
#include "player/amiga/exec.h"
#include "player/queue.h"
#include "player/system.h"

enum {
  DMA_BLITTER_PRIORITY = 0x0400,
  DMA_ON = 0x0200,
  DMA_PLANES = 0x0100,
  DMA_COPPER = 0x0080,
  DMA_BLITTER = 0x0040,
  DMA_DISK = 0x0010,

  /* The chip's identity, in VPOSR. */
  AGNUS_IS_ECS = 0x2000,
  AGNUS_IS_ALICE = 0x0200,
  DENISE_FEATURES = 0x000f, /* in DENISEID */
  DENISE_IS_LISA = 0x0008,
  BEAM_PAL = 0x0020,
  PAL_LINES = 313,
  NTSC_LINES = 263,
  LAST_LINES = 2, /* since a frame may be a line short */
  NO_PAGE = 0xffff,

  FIRST_FAULT_VECTOR = 2,
  FIRST_OTHER_FAULT_VECTOR = 4,
  LAST_FAULT_VECTOR = 11,
  LEVEL_3_VECTOR = 27,
  LEVEL_6_VECTOR = 30,
  N_SPRITES = 8,
};

typedef void (*Vector) (void);

static struct {
  const void *view;
  uint16_t dma, interrupts;
  uint32_t vector_base;
  Vector handlers[LEVEL_6_VECTOR + 1];
  bool was_ntsc, is_suspended;
} system;

static volatile uint32_t frame_began; /* in raster lines */
static uint16_t lines_in_frame;
static uint16_t copper_page; /* COP1LC's high word */
static volatile bool offer_was_in_time;

/* The last ECS Agnus gives Alice's identity, and the first Denise gives whatever was on the bus. */
bool
fk_amiga_has_aga (void)
{
  return (FK_CHIP (VPOSR) & (AGNUS_IS_ECS | AGNUS_IS_ALICE)) == (AGNUS_IS_ECS | AGNUS_IS_ALICE)
         && (FK_CHIP (DENISEID) & DENISE_FEATURES) == DENISE_IS_LISA;
}

bool
fk_amiga_can_show_pal (void)
{
  return (FK_CHIP (VPOSR) & (AGNUS_IS_ECS | FK_AGNUS_IS_NTSC)) != FK_AGNUS_IS_NTSC;
}

/* The first Agnus has no choice, and ignores BEAMCON0. */
void
fk_system_set_standard (bool ntsc)
{
  if (FK_CHIP (VPOSR) & AGNUS_IS_ECS)
    FK_CHIP (BEAMCON0) = ntsc ? 0 : BEAM_PAL;
  else
    ntsc = (FK_CHIP (VPOSR) & FK_AGNUS_IS_NTSC) != 0;
  lines_in_frame = ntsc ? NTSC_LINES : PAL_LINES;
}

void
fk_amiga_vertical_blank (void)
{
  fk_amiga_acknowledge (FK_INTERRUPT_VERTICAL_BLANK);
  frame_began += lines_in_frame;
  fk_queue_vertical_blank ();
  fk_amiga_interrupts_vertical_blank ();
}

static bool
blank_is_pending (void)
{
  return (FK_CHIP (INTREQR) & FK_INTERRUPT_VERTICAL_BLANK) != 0;
}

/* The copper takes COP1LC at the top of the frame. Making it jump instead can upset a running blit.
 * Between the writes of its two words it points at no list, so if both change, that must not be at the top.
 * Call it locked, or from the vertical blank. */
static void
set_copper_list (uint32_t list)
{
  if ((uint16_t) (list >> 16) != copper_page) {
    copper_page = (uint16_t) (list >> 16);
    while (fk_amiga_beam_line () >= lines_in_frame - LAST_LINES)
      continue;
  }
  FK_AMIGA_REGISTER (uint32_t, FK_COP1LC) = list;
}

void
fk_system_offer (const FkBuffer *buffer)
{
  set_copper_list (buffer->copper_list);
  offer_was_in_time = !blank_is_pending ();
}

bool
fk_system_accept_offer (void)
{
  bool accepted = offer_was_in_time;
  offer_was_in_time = true;
  return accepted;
}

/* It also leaves AGA's registers as after a reset, for a system that knows nothing of them. */
void
fk_system_show_nothing (void)
{
  static const uint16_t blank[][2] = {
    { FK_DMACON, FK_DMA_SPRITES },
    { FK_BPLCON0, FK_BPLCON0_COLOUR },
    { FK_BPLCON3, FK_BPLCON3_DEFAULT },
    { FK_BPLCON4, FK_BPLCON4_DEFAULT },
    { FK_FMODE, 0 },
    { FK_COLOR00, 0 },
    { 0xffff, 0xfffe },
  };
  __builtin_memcpy (fk_amiga_spare_chip, blank, sizeof blank);
  fk_system_lock ();
  set_copper_list ((uint32_t) fk_amiga_spare_chip);
  fk_system_unlock ();
}

void
fk_system_set_background (unsigned colour)
{
  FK_CHIP (COLOR00) = (uint16_t) colour;
}

void
fk_system_lock (void)
{
  FK_CHIP (INTENA) = FK_INTERRUPTS_ON;
}

void
fk_system_unlock (void)
{
  FK_CHIP (INTENA) = FK_SET | FK_INTERRUPTS_ON;
}

uint32_t
fk_system_clock (void)
{
  for (;;) {
    uint32_t began = frame_began;
    uint16_t line = fk_amiga_beam_line ();
    if (!blank_is_pending () && began == frame_began)
      return began + line;
  }
}

uint32_t
fk_system_lines_since (uint32_t clock)
{
  int32_t lines = (int32_t) (fk_system_clock () - clock);
  return lines > 0 ? (uint32_t) lines : 0;
}

/* A track that some other task is writing must not be cut short, and the sound is the game's. */
static void
stop_dma (void)
{
  FK_CHIP (DMACON) = FK_ALL_BITS & ~(DMA_ON | DMA_DISK | FK_DMA_AUDIO);
}

static void
load_view (const void *view)
{
  FK_CALL (fk_amiga_graphics, LOAD_VIEW, .a1 = view);
  /* An interlaced view takes two frames to go. */
  FK_CALL (fk_amiga_graphics, WAIT_TOF, 0);
  FK_CALL (fk_amiga_graphics, WAIT_TOF, 0);
}

static volatile Vector *
vector (int number)
{
  return (volatile Vector *) (system.vector_base + sizeof (Vector) * (uint32_t) number);
}

static void
take_vectors (void)
{
  bool can_move = FK_FIELD_AT (uint16_t, FK_EXEC, FK_EXEC_ATTENTION_FLAGS) & FK_HAS_68010;
  system.vector_base = can_move ? FK_CALL (FK_EXEC, SUPERVISOR, .a5 = fk_amiga_read_vector_base) : 0;
  for (int i = FIRST_FAULT_VECTOR; i <= LEVEL_6_VECTOR; i++)
    system.handlers[i] = *vector (i);
  for (int i = FIRST_FAULT_VECTOR; i <= LAST_FAULT_VECTOR; i++)
    *vector (i) = i < FIRST_OTHER_FAULT_VECTOR && !can_move ? fk_amiga_access_fault : fk_amiga_other_fault;
  *vector (LEVEL_3_VECTOR) = fk_amiga_level_3;
  *vector (LEVEL_6_VECTOR) = fk_amiga_level_6;
}

static void
suspend_system (void)
{
  FK_CALL (fk_amiga_graphics, OWN_BLITTER, 0);
  FK_CALL (fk_amiga_graphics, WAIT_BLIT, 0);
  fk_amiga_blitter_set_to_copy (NULL); /* as the engine left it, if a game has read a file within a frame */
  FK_CALL (FK_EXEC, FORBID, 0);

  system.is_suspended = true;
  system.interrupts = FK_CHIP (INTENAR);
  FK_CHIP (INTENA) = FK_ALL_BITS;
  take_vectors ();
  copper_page = NO_PAGE;
  FK_CHIP (INTENA) = FK_SET | fk_amiga_interrupts_needed ();
  fk_system_show_nothing ();
  fk_queue_wait_blanks (1);
}

bool
fk_system_is_taken_over (void)
{
  return system.is_suspended;
}

/* The copper goes on with our list. */
void
fk_system_lend (void)
{
  FK_CHIP (INTENA) = FK_ALL_BITS;
  for (int i = FIRST_FAULT_VECTOR; i <= LEVEL_6_VECTOR; i++)
    *vector (i) = system.handlers[i];
  system.is_suspended = false;
  FK_CHIP (INTENA) = FK_SET | system.interrupts;
  fk_amiga_interrupts_raise_missed ();
  FK_CALL (FK_EXEC, PERMIT, 0);
  FK_CALL (fk_amiga_graphics, WAIT_BLIT, 0);
  FK_CALL (fk_amiga_graphics, DISOWN_BLITTER, 0);
}

void
fk_system_reclaim (void)
{
  fk_amiga_stop_drives ();
  suspend_system ();
}

void
fk_system_take_over (void)
{
  fk_amiga_interrupts_start ();
  fk_amiga_stop_drives ();
  system.view = FK_FIELD_AT (const void *, fk_amiga_graphics, FK_GRAPHICS_VIEW);
  system.was_ntsc =
      !(FK_FIELD_AT (uint16_t, fk_amiga_graphics, FK_GRAPHICS_DISPLAY_FLAGS) & FK_DISPLAY_IS_PAL);
  load_view (NULL);
  system.dma = FK_CHIP (DMACONR) & ~FK_DMA_AUDIO;
  fk_system_set_standard (system.was_ntsc);
  suspend_system ();

  stop_dma ();
  /* A sprite that loses its DMA goes on showing its last line, until its control word is written. */
  for (int sprite = 0; sprite < N_SPRITES; sprite++)
    FK_AMIGA_REGISTER (uint16_t, FK_SPR0CTL + 8 * sprite) = 0;
  FK_CHIP (DMACON) = FK_SET | DMA_ON | DMA_PLANES | DMA_COPPER | DMA_BLITTER | DMA_BLITTER_PRIORITY;
}

void
fk_system_give_back (void)
{
  fk_system_lock ();
  /* The system's first list ends with a jump to its second. */
  FK_AMIGA_REGISTER (uint32_t, FK_COP2LC) =
      FK_FIELD_AT (uint32_t, fk_amiga_graphics, FK_GRAPHICS_LONG_FRAME_LIST);
  set_copper_list (FK_FIELD_AT (uint32_t, fk_amiga_graphics, FK_GRAPHICS_COPPER_LIST));
  fk_system_unlock ();
  fk_queue_wait_blanks (1);

  fk_system_set_standard (system.was_ntsc);
  stop_dma ();
  FK_CHIP (DMACON) = FK_SET | system.dma;
  fk_system_lend ();
  load_view (system.view);
}
