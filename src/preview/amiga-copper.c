/* The copper, running against the beam. It reads an instruction in two even cycles, and loses those that
 * planes 5 to 8 take, so a move that comes too late on the machine comes too late here as well. */
#include "preview/amiga-chips.h"

enum { WAKE_CYCLES = 2, JUMP_CYCLES = 4, NEVER = G_MAXINT, FETCH_CYCLES = 8 };

int
fk_chips_planes (const FkAmigaChips *chips, int line)
{
  guint stop = REGISTER (chips, FK_DIWSTOP);
  guint control = REGISTER (chips, FK_BPLCON0);
  /* DIWSTOP has no ninth bit for its line: that is the opposite of its eighth. */
  if (line < REGISTER (chips, FK_DIWSTRT) >> 8 || line >= (int) (stop >> 8 | (stop & 0x8000 ? 0 : 0x100)))
    return 0;
  return fk_chips_are_aga (chips) && control & FK_BPLCON0_EIGHT_PLANES
             ? 8
             : (int) (control >> FK_BPLCON0_PLANES_SHIFT & 7);
}

int
fk_chips_fetch_words (const FkAmigaChips *chips)
{
  static const int words[] = { 1, 2, 2, 4 };
  return fk_chips_are_aga (chips) ? words[REGISTER (chips, FK_FMODE) & 3] : 1;
}

static gboolean
display_takes (const FkAmigaChips *chips, int time)
{
  static const int plane_in_cycle[FETCH_CYCLES] = { 8, 4, 6, 2, 7, 3, 5, 1 };
  int cycle = time % FK_CYCLES_IN_LINE;
  int start = REGISTER (chips, FK_DDFSTRT);
  if (cycle < start || cycle >= REGISTER (chips, FK_DDFSTOP) + FETCH_CYCLES)
    return FALSE;
  int in_fetch = (cycle - start) % (FETCH_CYCLES * fk_chips_fetch_words (chips));
  return in_fetch < FETCH_CYCLES
         && plane_in_cycle[in_fetch & ~1] <= fk_chips_planes (chips, time / FK_CYCLES_IN_LINE);
}

static int
after_reading_a_word (const FkAmigaChips *chips, int time)
{
  while (display_takes (chips, time))
    time += 2;
  return time + 2;
}

static void
set_colour (FkAmigaChips *chips, guint number, guint nibbles)
{
  guint control = fk_chips_are_aga (chips) ? REGISTER (chips, FK_BPLCON3) : 0;
  guint32 *colour = &chips->colours[(control >> FK_BPLCON3_BANK_SHIFT) * FK_COLOURS_IN_BANK + number];
  guint32 kept = control & FK_BPLCON3_LOW_NIBBLES ? 0xf0f0f0 : 0;
  *colour = 0xff000000 | (*colour & kept) | (fk_widen_nibbles (nibbles) & ~kept);
}

static void
set_half (FkAddress *pointer, guint name, guint16 value)
{
  *pointer = name % 4 == 0 ? (guint32) value << 16 | (*pointer & 0xffff) : (*pointer & 0xffff0000) | value;
}

static void
move (FkAmigaChips *chips, guint name, guint16 value)
{
  REGISTER (chips, name) = value;
  if (name >= FK_COLOR00 && name < FK_COLOR00 + 2 * FK_COLOURS_IN_BANK) {
    set_colour (chips, (name - FK_COLOR00) / 2, value);
  } else if (name >= FK_BPL1PTH && name < FK_BPL1PTH + 4 * FK_MAX_PLANES) {
    set_half (&chips->planes[(name - FK_BPL1PTH) / 4], name, value);
  } else if (name >= FK_SPR0PTH && name < FK_SPR0PTH + 4 * FK_SPRITE_CHANNELS) {
    set_half (&chips->sprites[(name - FK_SPR0PTH) / 4].next, name, value);
  } else if (name == FK_DMACON && value & FK_DMA_SPRITES) {
    chips->sprites_are_on = (value & FK_DMA_SET) != 0;
  } else if (name == FK_COPJMP2) {
    chips->next = (guint32) REGISTER (chips, FK_COP2LC) << 16 | REGISTER (chips, FK_COP2LC + 2);
    chips->time += JUMP_CYCLES;
  }
}

/* The beam's line is compared by its low eight bits only. */
static int
end_of_wait (int now, guint position)
{
  int line = (now / FK_CYCLES_IN_LINE & ~0xff) + (int) (position >> 8);
  int cycle = (int) (position & 0xfe);
  return cycle >= FK_CYCLES_IN_LINE ? NEVER : MAX (now, line * FK_CYCLES_IN_LINE + cycle) + WAKE_CYCLES;
}

void
fk_chips_run_copper (FkAmigaChips *chips, int line, int cycle)
{
  for (int until = line * FK_CYCLES_IN_LINE + cycle; chips->time < until;) {
    int done = after_reading_a_word (chips, after_reading_a_word (chips, chips->time));
    if (done > until)
      return;
    guint16 first = fk_model_read (chips->model, chips->next);
    guint16 second = fk_model_read (chips->model, chips->next + 2);
    chips->next += 4;
    chips->time = done;
    if (first & 1)
      chips->time = end_of_wait (done, first);
    else
      move (chips, first & 0x1fe, second);
  }
}

gboolean
fk_copper_walk_next (FkCopperWalk *walk, const FkModel *model)
{
  walk->first = fk_model_read (model, walk->next);
  walk->second = fk_model_read (model, walk->next + 2);
  if (walk->first == FK_COP2LC || walk->first == FK_COP2LC + 2)
    set_half (&walk->second_list, walk->first, walk->second);
  walk->next = walk->first == FK_COPJMP2 ? walk->second_list : walk->next + 4;
  return walk->first != G_MAXUINT16;
}
