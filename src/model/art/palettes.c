#include "model/art/palettes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/report.h"
#include "model/art/edit.h"

FkId
fk_palettes_duplicate (FkDocument *document, FkId palette)
{
  FkPalette *copy = fk_edit_copy (document, FK_KIND_PALETTE, palette);
  return copy != NULL ? fk_edit_add_named (document, _ ("Duplicate Palette"), copy, copy->name) : 0;
}

gboolean
fk_palettes_delete (FkDocument *document, FkId palette, GError **error)
{
  const GPtrArray *palettes = fk_document_list (document, FK_KIND_PALETTE, 0);
  if (palettes->len < 2)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("A project needs a palette. Add another before deleting this one."));

  const FkRecord *heir = palettes->pdata[((const FkRecord *) palettes->pdata[0])->id == palette];
  fk_document_begin (document, _ ("Delete Palette"));
  fk_edit_redirect (document, FK_KIND_PALETTE, palette, heir->id);
  fk_edit_remove (document, _ ("Delete Palette"), FK_KIND_PALETTE, palette);
  fk_document_commit (document);
  return TRUE;
}

void
fk_palettes_set_colour (FkDocument *document, FkId palette, guint index, FkColour colour)
{
  g_return_if_fail (index < FK_MAX_COLOURS);
  FkPalette *edited = fk_edit_copy (document, FK_KIND_PALETTE, palette);
  g_array_set_size (edited->colours, MAX (edited->colours->len, index + 1));
  g_array_index (edited->colours, FkColour, index) = colour;
  fk_edit_replace (document, _ ("Change Colour"), edited);
}

void
fk_palettes_spread (FkDocument *document, FkId palette, guint first, guint last)
{
  const FkPalette *ends = fk_document_find (document, FK_KIND_PALETTE, palette);
  FkColour from = fk_palette_colour (ends, first);
  FkColour to = fk_palette_colour (ends, last);

  fk_document_begin (document, _ ("Spread Colours"));
  for (int step = 1, steps = (int) last - (int) first; step < steps; step++)
    fk_palettes_set_colour (document, palette, first + (guint) step, fk_colour_mix (from, to, step, steps));
  fk_document_commit (document);
}

gboolean
fk_palettes_add_colour (FkDocument *document, FkId palette, FkColour colour, GError **error)
{
  g_autoptr (FkPalette) edited = fk_edit_copy (document, FK_KIND_PALETTE, palette);
  if (edited->colours->len >= FK_MAX_COLOURS)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("Palette \"%s\" has all %d colours. Change or remove an unused one."), edited->name,
                    FK_MAX_COLOURS);
  g_array_append_val (edited->colours, colour);
  fk_edit_replace (document, _ ("Add Colour"), g_steal_pointer (&edited));
  return TRUE;
}

static gboolean
check_cycle (const FkPalette *palette, guint index, FkColourCycle cycle, GError **error)
{
  if (cycle.first < 0 || cycle.first >= cycle.last || (guint) cycle.last >= palette->colours->len)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("A cycling range needs two or more of the palette's colours."));
  for (guint i = 0; i < palette->cycles->len; i++) {
    const FkColourCycle *other = fk_list_item (palette->cycles, i);
    if (i != index && other->first <= cycle.last && cycle.first <= other->last)
      return fk_fail (error, FK_ERROR_INVALID,
                      _ ("Colours %d–%d cycle already. Choose a range outside them."), other->first,
                      other->last);
  }
  return TRUE;
}

gboolean
fk_palettes_set_cycle (FkDocument *document, FkId palette, guint index, FkColourCycle cycle, GError **error)
{
  g_autoptr (FkPalette) edited = fk_edit_copy (document, FK_KIND_PALETTE, palette);
  if (!check_cycle (edited, index, cycle, error))
    return FALSE;
  cycle.ticks = CLAMP (cycle.ticks, 1, G_MAXINT16);
  fk_list_set (edited->cycles, &fk_colour_cycle_schema, index, &cycle);
  fk_edit_replace (document, _ ("Cycle Colours"), g_steal_pointer (&edited));
  return TRUE;
}

void
fk_palettes_remove_cycle (FkDocument *document, FkId palette, guint index)
{
  FkPalette *edited = fk_edit_copy (document, FK_KIND_PALETTE, palette);
  g_array_remove_index (edited->cycles, index);
  fk_edit_replace (document, _ ("Remove Cycling Range"), edited);
}

void
fk_palette_find_merges (const FkPalette *palette, const FkTarget *target, int merges[FK_MAX_COLOURS])
{
  const FkColour *colours = (const FkColour *) palette->colours->data;
  for (guint i = 0; i < FK_MAX_COLOURS; i++)
    merges[i] = -1;
  for (guint i = 0; i < palette->colours->len; i++)
    for (guint other = 0; other < palette->colours->len && merges[i] < 0; other++)
      if (colours[other] != colours[i]
          && fk_target_colour (target, colours[other]) == fk_target_colour (target, colours[i]))
        merges[i] = (int) other;
}

FkColour
fk_colour_from_channels (const int channels[3], int bits)
{
  int full = (1 << bits) - 1;
  FkColour colour = 0;
  for (int c = 0; c < 3; c++)
    colour = colour << 8 | (FkColour) ((CLAMP (channels[c], 0, full) * 255 + full / 2) / full);
  return colour;
}

void
fk_colour_to_channels (FkColour colour, int bits, int channels[3])
{
  for (int c = 0; c < 3; c++)
    channels[c] = (int) (colour >> (16 - 8 * c) & 0xff) >> (8 - bits);
}

gboolean
fk_colour_parse (const char *text, int bits, FkColour *colour, GError **error)
{
  g_autofree char *word = g_strstrip (g_ascii_strdown (text, -1));
  const char *digits = word + (g_str_has_prefix (word, "0x") ? 2 : *word == '$' || *word == '#');
  if (strlen (digits) == 4 && *digits == '0')
    digits++;

  guint64 value = 0;
  gboolean is_hex = g_ascii_string_to_unsigned (digits, 16, 0, 0xffffff, &value, NULL);
  if (!is_hex || (strlen (digits) != 3 && strlen (digits) != 6))
    return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" is not a colour. Write it as $F80 or #FF8800."),
                    text);

  int channels[3] = { (int) (value >> 8 & 15), (int) (value >> 4 & 15), (int) (value & 15) };
  bits = *word == '#' ? 4 : MIN (bits, 4);
  if (strlen (digits) == 3 && (channels[0] | channels[1] | channels[2]) >> bits != 0)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("This target's colours go up to $777, and \"%s\" is past that."), text);
  *colour = strlen (digits) == 6 ? (FkColour) value : fk_colour_from_channels (channels, bits);
  return TRUE;
}
