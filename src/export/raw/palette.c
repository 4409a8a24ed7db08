/* A level's colours, as each machine's registers and system calls take them. */
#include <glib/gi18n.h>

#include "engine/video/amiga/chips.h"
#include "engine/video/colours.h"
#include "export/raw/raw.h"

static guint
high_nibbles (FkColour colour)
{
  return fk_colour_nibbles (colour);
}

static guint
low_nibbles (FkColour colour)
{
  return high_nibbles (colour << 4);
}

static guint
st_entry (FkColour colour)
{
  return high_nibbles (colour) >> 1 & 0x777;
}

/* The STE keeps each channel's new, lowest bit above the ST's three. */
static guint
ste_entry (FkColour colour)
{
  return st_entry (colour) | (high_nibbles (colour) & 0x111) << 3;
}

static void
put_moves (GByteArray *out, const FkColour *colours, int count, guint (*entry) (FkColour))
{
  for (int i = 0; i < count; i++) {
    fk_put_word (out, FK_COLOR00 + 2 * i);
    fk_put_word (out, entry (colours[i]));
  }
}

static void
put_bplcon3 (GByteArray *out, int bits)
{
  fk_put_word (out, FK_BPLCON3);
  fk_put_word (out, FK_BPLCON3_DEFAULT | bits);
}

/* Writing the high nibbles sets the low ones too, so they go first. */
static void
put_aga_moves (GByteArray *out, const FkColour *colours, int count)
{
  for (int first = 0; first < count; first += FK_COLOURS_IN_BANK) {
    int bank = first / FK_COLOURS_IN_BANK << FK_BPLCON3_BANK_SHIFT;
    put_bplcon3 (out, bank);
    put_moves (out, colours + first, MIN (count, FK_COLOURS_IN_BANK), high_nibbles);
    put_bplcon3 (out, bank | FK_BPLCON3_LOW_NIBBLES);
    put_moves (out, colours + first, MIN (count, FK_COLOURS_IN_BANK), low_nibbles);
  }
  put_bplcon3 (out, 0);
}

static void
put_loadrgb32 (GByteArray *out, const FkColour *colours, int count)
{
  fk_put_word (out, count);
  fk_put_word (out, 0);
  for (int i = 0; i < count; i++)
    for (int shift = 16; shift >= 0; shift -= 8)
      fk_put_long (out, (gint64) (colours[i] >> shift & 0xff) * 0x01010101);
  fk_put_long (out, 0);
}

static void
put_entries (GByteArray *out, const FkColour *colours, int count, FkPaletteEntries entries)
{
  for (int i = 0; i < count; i++) {
    FkColour colour = colours[i];
    fk_put_word (out, entries == FK_ENTRIES_ST    ? st_entry (colour)
                      : entries == FK_ENTRIES_STE ? ste_entry (colour)
                                                  : high_nibbles (colour));
    if (entries == FK_ENTRIES_AGA)
      fk_put_word (out, low_nibbles (colour));
  }
}

static FkPaletteEntries
entries_of (const FkTarget *target)
{
  if (fk_target_is_amiga (target))
    return fk_target_has_24_bit_colour (target) ? FK_ENTRIES_AGA : FK_ENTRIES_OCS;
  return target->channel_bits == 4 ? FK_ENTRIES_STE : FK_ENTRIES_ST;
}

gboolean
fk_raw_palette (const FkRawLevel *raw, GByteArray *out, GError **error)
{
  const FkColour *colours = raw->fit.colours;
  int count = 1 << raw->fit.planes;
  FkPaletteEntries entries = (FkPaletteEntries) raw->preset->palette;
  /* The dark halves have no registers. */
  if (entries == FK_ENTRIES_COPPER && raw->fit.half_brite)
    count = FK_HALF_BRITE;
  if (entries == FK_ENTRIES_COPPER && count > FK_COLOURS_IN_BANK)
    return fk_fail (
        error, FK_ERROR_LIMIT,
        _ ("Level \"%s\" has %d colours, and plain copper moves reach %d. Choose the palette aga-copper."),
        raw->level->name, count, FK_COLOURS_IN_BANK);

  if (entries == FK_ENTRIES_COPPER)
    put_moves (out, colours, count, high_nibbles);
  else if (entries == FK_ENTRIES_AGA_COPPER)
    put_aga_moves (out, colours, count);
  else if (entries == FK_ENTRIES_LOADRGB32)
    put_loadrgb32 (out, colours, count);
  else
    put_entries (out, colours, count, entries == FK_ENTRIES_TARGET ? entries_of (raw->target) : entries);
  return TRUE;
}

gboolean
fk_raw_cycles (const FkRawLevel *raw, GByteArray *out, GError **error)
{
  for (const FkColourCycle *cycle = raw->fit.cycles; cycle < raw->fit.cycles + raw->fit.n_cycles; cycle++) {
    fk_put_word (out, cycle->first);
    fk_put_word (out, cycle->last);
    fk_put_word (out, cycle->ticks);
    fk_put_word (out, cycle->reversed);
  }
  return TRUE;
}

gboolean
fk_ace_palette (const FkRawLevel *raw, GByteArray *out, GError **error)
{
  gboolean is_aga = fk_target_has_24_bit_colour (raw->target);
  int count = 1 << raw->fit.planes;
  fk_put_byte (out, (guint) is_aga);
  fk_put_word (out, count);
  for (int i = 0; i < count; i++)
    if (is_aga)
      fk_put_long (out, raw->fit.colours[i]);
    else
      fk_put_word (out, high_nibbles (raw->fit.colours[i]));
  return TRUE;
}
