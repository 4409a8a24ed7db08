/* The colours of the game art that a level does not list. They never cost the level a plane or a colour of
 * its own: each tile or sprite gets the entries that it needs if those are free, and a notice if not. */
#include <glib/gi18n.h>

#include "model/colour/fitting.h"
#include "model/colour/usage.h"
#include "model/game-art.h"
#include "model/objects.h"

typedef struct {
  const char *name;
  gboolean is_tile;
  guint8 uses[FK_MAX_COLOURS];
} Piece;

static void
add_piece (GArray *pieces, const char *name, gboolean is_tile, const guint64 *counts)
{
  Piece piece = { name, is_tile };
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    piece.uses[i] = counts[i] > 0;
  g_array_append_val (pieces, piece);
}

static gboolean
is_redefined (const FkLevel *level, const FkTile *tile)
{
  for (guint i = 0; i < level->game_tiles->len; i++) {
    const FkGameTile *listed = fk_list_item (level->game_tiles, i);
    if (listed->tile == tile->record.id && *listed->name == '\0')
      return TRUE;
  }
  return FALSE;
}

GArray *
fk_unlisted_art_find (FkDocument *document, const FkStacks *stacks)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_autoptr (GPtrArray) sprites = fk_level_unlisted_sprites (document, stacks->level);
  for (guint i = 0; i < sprites->len; i++) {
    const FkSprite *sprite = sprites->pdata[i];
    guint64 counts[FK_MAX_COLOURS] = { 0 };
    fk_usage_add_sprite (sprite, 1, counts);
    add_piece (pieces, sprite->name, FALSE, counts);
  }

  g_autoptr (GPtrArray) tiles = fk_stacks_named_tiles (stacks, document);
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    guint64 counts[FK_MAX_COLOURS] = { 0 };
    if (!is_redefined (stacks->level, tile))
      fk_usage_add_game_tile (document, stacks, &(FkGameTile){ tile->record.id }, counts);
    g_autofree char *name = fk_game_tile_name (document, &(FkGameTile){ tile->record.id, tile->name });
    add_piece (pieces, *tile->name != '\0' ? tile->name : g_intern_string (name), TRUE, counts);
  }
  return pieces;
}

static gboolean
brings_out_entries (FkResolved object)
{
  return object.sprite != NULL
         && ((object.type != NULL && object.type->casts_shadow)
             || (object.plotter != FK_PLOTTER_NORMAL && object.plotter != FK_PLOTTER_SCENERY
                 && object.plotter != FK_PLOTTER_SPOT));
}

/* Such plotters show entries that no art is drawn in, which are then not free. */
static gboolean
plotters_need_entries (FkDocument *document, const FkLevel *level)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++)
    if (brings_out_entries (fk_resolve_placement (document, placements->pdata[i])))
      return TRUE;
  return brings_out_entries (fk_resolve_hero (document, level));
}

/* Adds the piece's colours to the needs, if all of them fit. */
static void
admit (FkColourNeeds *needs, const Piece *piece, FkRoom room, gboolean may_renumber)
{
  int n_new = 0;
  int n_entries = 0;
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    if (piece->uses[i] && needs->weight[i] == 0) {
      if (!may_renumber && !fk_room_holds (room, i) && !fk_needs_is_dark (needs, i))
        return;
      n_new++;
      n_entries += !fk_needs_is_dark (needs, i);
    }
  if (n_new == 0 || fk_needs_count (needs) + n_entries > room.count)
    return;

  FkColourNeeds with = *needs;
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    with.weight[i] = MAX (with.weight[i], piece->uses[i]);
  fk_needs_complete (&with);
  if (needs->n_used > room.count)
    fk_needs_merge (&with, room.count);
  if (fk_needs_count (&with) <= room.count
      && (may_renumber || fk_needs_stray (&with, room) == fk_needs_stray (needs, room)))
    *needs = with;
}

/* Art that can keep its indices goes first, so that no other takes their entries. */
void
fk_unlisted_art_admit (FkFitting *self, FkRoom room)
{
  for (guint i = 0; i < self->unlisted->len; i++)
    admit (&self->front, fk_list_item (self->unlisted, i), room, FALSE);
  if (self->unlisted->len == 0
      || (fk_needs_stray (&self->front, room) < 0 && plotters_need_entries (self->document, self->level)))
    return;
  for (guint i = 0; i < self->unlisted->len; i++)
    admit (&self->front, fk_list_item (self->unlisted, i), room, TRUE);
}

static gboolean
is_recoloured (const FkFit *fit, const Piece *piece)
{
  guint8 recoloured = FALSE;
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    recoloured |= piece->uses[i] & fit->recoloured[i];
  return recoloured;
}

static void
notify (const FkFitting *self, gboolean of_tiles)
{
  const char *first = NULL;
  guint count = 0;
  for (guint i = 0; i < self->unlisted->len; i++) {
    const Piece *piece = fk_list_item (self->unlisted, i);
    if (piece->is_tile == of_tiles && is_recoloured (self->fit, piece) && count++ == 0)
      first = piece->name;
  }

  const char *level = self->level->name;
  if (count == 1)
    fk_notices_add (
        self->notices,
        of_tiles ? _ ("Level \"%s\" has no room for the colours of tile \"%s\", so it gets the nearest if a "
                      "game brings it in. List it as the level's game art to have them count.")
                 : _ ("Level \"%s\" has no room for the colours of sprite \"%s\", so it gets the nearest if "
                      "a game brings it in. List it as the level's game art to have them count."),
        level, first);
  else if (count > 1)
    fk_notices_add (
        self->notices,
        of_tiles
            ? _ (
                "Level \"%s\" has no room for the colours of %u named tiles, such as \"%s\", so they get the "
                "nearest if a game brings them in. List them as the level's game art to have them count.")
            : _ ("Level \"%s\" has no room for the colours of %u sprites, such as \"%s\", so they get the "
                 "nearest if a game brings them in. List them as the level's game art to have them count."),
        level, count, first);
}

void
fk_unlisted_art_notify (const FkFitting *self)
{
  notify (self, FALSE);
  notify (self, TRUE);
}
