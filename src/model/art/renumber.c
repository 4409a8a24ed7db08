#include "model/art/renumber.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/report.h"

typedef struct {
  FkPixel becomes[FK_CLEAR + 1];
  int dropped; /* the entry that goes, or -1 */
} Order;

static Order
order_after_move (guint first, guint count, guint to)
{
  Order order = { .dropped = -1 };
  for (guint old = 0; old <= FK_CLEAR; old++) {
    guint without_block = old < first ? old : old - count;
    if (old >= first && old < first + count)
      order.becomes[old] = (FkPixel) (to + old - first);
    else
      order.becomes[old] = (FkPixel) (without_block < to ? without_block : without_block + count);
  }
  return order;
}

static gboolean
check_cycles (FkDocument *document, const Order *order, GError **error)
{
  const GPtrArray *palettes = fk_document_list (document, FK_KIND_PALETTE, 0);
  for (guint i = 0; i < palettes->len; i++) {
    const FkPalette *palette = palettes->pdata[i];
    for (guint j = 0; j < palette->cycles->len; j++) {
      const FkColourCycle *cycle = fk_list_item (palette->cycles, j);
      for (int entry = cycle->first; entry <= cycle->last; entry++)
        if (entry == order->dropped
            || order->becomes[entry] - entry != order->becomes[cycle->first] - cycle->first)
          return fk_fail (
              error, FK_ERROR_INVALID,
              _ ("That would break up cycling range %d–%d of palette \"%s\". Move the range as a whole, "
                 "or remove it first."),
              cycle->first, cycle->last, palette->name);
    }
  }
  return TRUE;
}

static void
renumber_picture (FkPicture **picture, const Order *order)
{
  if (*picture == NULL)
    return;
  g_autoptr (FkPicture) old = *picture;
  *picture = fk_picture_new (old->width, old->height);
  for (gsize i = 0; i < (gsize) old->width * (gsize) old->height; i++)
    (*picture)->pixels[i] = order->becomes[old->pixels[i]];
}

/* A short list grows as far as its entries move, and `padding`, or else black, fills the gaps. */
static void
renumber_colours (GArray *colours, const FkPalette *padding, const Order *order)
{
  FkColour moved[FK_MAX_COLOURS];
  guint length = 0;
  for (guint old = 0; old < FK_MAX_COLOURS; old++) {
    FkPixel entry = order->becomes[old];
    moved[entry] = padding != NULL ? fk_palette_colour (padding, old) : 0;
    if (old < colours->len && (int) old != order->dropped) {
      moved[entry] = g_array_index (colours, FkColour, old);
      length = MAX (length, entry + 1U);
    }
  }
  g_array_set_size (colours, 0);
  g_array_append_vals (colours, moved, length);
}

static void
renumber_sheet (FkDocument *document, FkSheet *sheet, const Order *order)
{
  renumber_picture (&sheet->picture, order);
  renumber_colours (sheet->colours, fk_document_find (document, FK_KIND_PALETTE, sheet->palette), order);
}

static void
renumber_palette (FkPalette *palette, const Order *order)
{
  renumber_colours (palette->colours, NULL, order);
  for (guint i = 0; i < palette->cycles->len; i++) {
    FkColourCycle *cycle = fk_list_item (palette->cycles, i);
    cycle->first = order->becomes[cycle->first];
    cycle->last = order->becomes[cycle->last];
  }
}

static void
renumber_sprite (FkSprite *sprite, const Order *order)
{
  for (guint i = 0; i < sprite->frames->len; i++)
    renumber_picture (&g_array_index (sprite->frames, FkFrame, i).picture, order);
  if (sprite->cut_transparent == order->dropped)
    sprite->cut_transparent = -1;
  if (sprite->cut_transparent >= 0)
    sprite->cut_transparent = order->becomes[sprite->cut_transparent];
}

static void
renumber_gradients (GArray *gradients, const Order *order)
{
  for (guint i = 0; i < gradients->len; i++) {
    FkGradient *gradient = fk_list_item (gradients, i);
    gradient->entry = order->becomes[gradient->entry];
  }
}

static void
renumber_level (FkLevel *level, const Order *order)
{
  level->backdrop = order->becomes[level->backdrop];
  renumber_gradients (level->gradients, order);
}

static void
renumber_record (FkDocument *document, FkRecord *record, const Order *order)
{
  if (record->kind == FK_KIND_PALETTE)
    renumber_palette ((FkPalette *) record, order);
  else if (record->kind == FK_KIND_SHEET)
    renumber_sheet (document, (FkSheet *) record, order);
  else if (record->kind == FK_KIND_TILE)
    renumber_picture (&((FkTile *) record)->picture, order);
  else if (record->kind == FK_KIND_SPRITE)
    renumber_sprite ((FkSprite *) record, order);
  else if (record->kind == FK_KIND_PREFAB)
    renumber_gradients (((FkPrefab *) record)->gradients, order);
  else
    renumber_level ((FkLevel *) record, order);
}

static void
renumber (FkDocument *document, const Order *order)
{
  /* Sheets come before the palettes that pad them. */
  static const FkKind kinds[] = { FK_KIND_SHEET,  FK_KIND_PALETTE, FK_KIND_TILE,
                                  FK_KIND_SPRITE, FK_KIND_LEVEL,   FK_KIND_PREFAB };
  for (gsize kind = 0; kind < G_N_ELEMENTS (kinds); kind++) {
    const GPtrArray *records = fk_document_list (document, kinds[kind], 0);
    for (guint i = 0; i < records->len; i++) {
      FkRecord *copy = fk_record_copy (records->pdata[i]);
      renumber_record (document, copy, order);
      fk_document_replace (document, copy);
    }
  }
}

gboolean
fk_palettes_move_colours (FkDocument *document, guint first, guint count, guint to, GError **error)
{
  g_return_val_if_fail (MAX (first, to) + count <= FK_MAX_COLOURS, FALSE);
  Order order = order_after_move (first, count, to);
  if (!check_cycles (document, &order, error))
    return FALSE;
  fk_document_begin (document, _ ("Reorder Colours"));
  renumber (document, &order);
  fk_document_commit (document);
  return TRUE;
}

static void
note_used (const FkPicture *picture, gboolean used[FK_MAX_COLOURS])
{
  for (gsize i = 0; i < (gsize) picture->width * (gsize) picture->height; i++)
    if (picture->pixels[i] != FK_CLEAR)
      used[picture->pixels[i]] = TRUE;
}

void
fk_palettes_find_used (FkDocument *document, gboolean used[FK_MAX_COLOURS])
{
  memset (used, 0, FK_MAX_COLOURS * sizeof *used);
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++)
    note_used (((const FkTile *) tiles->pdata[i])->picture, used);

  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < sprites->len; i++) {
    const GArray *frames = ((const FkSprite *) sprites->pdata[i])->frames;
    for (guint j = 0; j < frames->len; j++)
      note_used (g_array_index (frames, FkFrame, j).picture, used);
  }

  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    const FkLevel *level = levels->pdata[i];
    used[level->backdrop] = TRUE;
    for (guint j = 0; j < level->gradients->len; j++)
      used[g_array_index (level->gradients, FkGradient, j).entry] = TRUE;
  }
}

/* Sheets count here: a later cut could bring any of their pixels into a sprite. */
static gboolean
is_needed (FkDocument *document, guint index)
{
  gboolean used[FK_MAX_COLOURS];
  fk_palettes_find_used (document, used);
  const GPtrArray *sheets = fk_document_list (document, FK_KIND_SHEET, 0);
  for (guint i = 0; i < sheets->len; i++)
    if (((const FkSheet *) sheets->pdata[i])->picture != NULL)
      note_used (((const FkSheet *) sheets->pdata[i])->picture, used);
  return used[index];
}

gboolean
fk_palettes_remove_colour (FkDocument *document, guint index, GError **error)
{
  g_return_val_if_fail (index < FK_MAX_COLOURS, FALSE);
  if (is_needed (document, index))
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("Colour %u is used by a tile, a sprite, a sheet, a backdrop or a gradient. Only "
                       "unused colours can go."),
                    index);
  Order order = order_after_move (index, 1, FK_MAX_COLOURS - 1);
  order.dropped = (int) index;
  if (!check_cycles (document, &order, error))
    return FALSE;

  fk_document_begin (document, _ ("Remove Colour"));
  renumber (document, &order);
  fk_document_commit (document);
  return TRUE;
}
