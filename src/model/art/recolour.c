#include "model/art/recolour.h"

/* The range that the entry is in, or NULL. */
static const FkColourCycle *
cycle_of (const FkPalette *palette, guint index)
{
  for (guint i = 0; i < palette->cycles->len; i++) {
    const FkColourCycle *cycle = fk_list_item (palette->cycles, i);
    if (cycle->first <= (int) index && (int) index <= cycle->last)
      return cycle;
  }
  return NULL;
}

guint32
fk_colour_key (const FkPalette *palette, guint index)
{
  const guint32 cycles = 1U << 31;
  const guint32 prime = 16777619;
  if (palette == NULL)
    return index;
  const FkColourCycle *cycle = cycle_of (palette, index);
  if (cycle == NULL)
    return fk_palette_colour (palette, index);

  guint32 key =
      (guint32) cycle->ticks << 9 | (cycle->reversed != FALSE) << 8 | (index - (guint) cycle->first);
  for (int entry = cycle->first; entry <= cycle->last; entry++)
    key = key * prime ^ fk_palette_colour (palette, (guint) entry);
  return key | cycles;
}

static gboolean
has_gradient (FkDocument *document, const FkPalette *palette, guint index)
{
  g_autoptr (GPtrArray) owners = fk_document_list_owners (document);
  for (guint i = 0; i < owners->len; i++) {
    const FkLevel *level = owners->pdata[i];
    const FkPrefab *prefab = owners->pdata[i];
    gboolean is_level = level->record.kind == FK_KIND_LEVEL;
    const GArray *gradients = is_level ? level->gradients : prefab->gradients;
    for (guint j = 0;
         (is_level ? level->palette : prefab->palette) == palette->record.id && j < gradients->len; j++)
      if (g_array_index (gradients, FkGradient, j).entry == (int) index)
        return TRUE;
  }
  return FALSE;
}

/* An entry with a gradient does not show its own colour. It serves only one that has a gradient too, or art
 * that already has its number. */
static int
find_equal (const FkRecolouring *self, const FkPalette *palette, const FkPalette *source, guint index)
{
  guint32 key = fk_colour_key (source, index);
  if (index < palette->colours->len && fk_colour_key (palette, index) == key)
    return (int) index;
  for (guint entry = 0; entry < palette->colours->len; entry++)
    if (fk_colour_key (palette, entry) == key
        && (!has_gradient (self->document, palette, entry) || has_gradient (self->from, source, index)))
      return (int) entry;
  return -1;
}

static int
distance_between (FkColour a, FkColour b)
{
  int distance = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    int apart = (int) (a >> shift & 0xff) - (int) (b >> shift & 0xff);
    distance += apart * apart;
  }
  return distance;
}

static guint
find_nearest (const FkRecolouring *self, const FkPalette *palette, FkColour colour)
{
  guint nearest = 0;
  int least = G_MAXINT;
  for (guint entry = 0; entry < palette->colours->len; entry++) {
    int distance = distance_between (colour, fk_palette_colour (palette, entry));
    if (distance < least && cycle_of (palette, entry) == NULL
        && !has_gradient (self->document, palette, entry)) {
      nearest = entry;
      least = distance;
    }
  }
  return nearest;
}

/* Returns the first of the new entries. */
static guint
append_range (FkRecolouring *self, const FkPalette *palette, const FkPalette *source, FkColourCycle range)
{
  FkPalette *longer = fk_record_copy (palette);
  int first = (int) longer->colours->len;
  for (int entry = range.first; entry <= range.last; entry++, self->n_added++)
    g_array_append_val (longer->colours, (FkColour){ fk_palette_colour (source, (guint) entry) });
  range.last += first - range.first;
  range.first = first;
  if (range.ticks > 0)
    g_array_append_val (longer->cycles, range);
  fk_document_replace (self->document, longer);
  return (guint) first;
}

guint
fk_recolour (FkRecolouring *self, const FkPalette *source, guint index)
{
  const FkPalette *palette = fk_document_find (self->document, FK_KIND_PALETTE, self->palette);
  int equal = find_equal (self, palette, source, index);
  if (equal >= 0)
    return (guint) equal;

  const FkColourCycle *cycle = cycle_of (source, index);
  FkColourCycle range = cycle != NULL ? *cycle : (FkColourCycle){ (int) index, (int) index };
  if (!self->keeps_palette && (int) palette->colours->len + range.last - range.first < FK_MAX_COLOURS)
    return append_range (self, palette, source, range) + index - (guint) range.first;

  self->n_approximated++;
  return find_nearest (self, palette, fk_palette_colour (source, index));
}
