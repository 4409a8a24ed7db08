#include "model/art/sprites.h"

#include <glib/gi18n.h>

#include "model/art/cutter.h"
#include "model/art/edit.h"

enum { GONE = -1 };

static const FkPicture *
sheet_picture (FkDocument *document, FkId id)
{
  const FkSheet *sheet = fk_document_find (document, FK_KIND_SHEET, id);
  return sheet != NULL ? sheet->picture : NULL;
}

/* One cut of a sprite: its frames, and where they lay. */
typedef struct {
  const GArray *frames;
  const GArray *places; /* NULL if that is no longer known */
} Cut;

static int
overlap (const Cut *before, guint old, const Cut *after, guint fresh)
{
  if (before->places == NULL || old >= before->places->len)
    return old == fresh;
  FkArea common = fk_area_intersect (g_array_index (before->places, FkArea, old),
                                     g_array_index (after->places, FkArea, fresh));
  return common.width * common.height;
}

static gboolean
same_pixels (const Cut *before, guint old, const Cut *after, guint fresh)
{
  return fk_picture_equal (g_array_index (before->frames, FkFrame, old).picture,
                           g_array_index (after->frames, FkFrame, fresh).picture);
}

static int
find_same_pixels (const Cut *before, guint old, const Cut *after)
{
  int best = GONE;
  for (guint fresh = 0; fresh < after->frames->len; fresh++)
    if (same_pixels (before, old, after, fresh)
        && (best == GONE || overlap (before, old, after, fresh) > overlap (before, old, after, (guint) best)))
      best = (int) fresh;
  return best;
}

static int
find_same_place (const Cut *before, guint old, const Cut *after, const gboolean *claimed)
{
  int best = GONE;
  int most = 0;
  for (guint fresh = 0; fresh < after->frames->len; fresh++)
    if (!claimed[fresh] && overlap (before, old, after, fresh) > most) {
      most = overlap (before, old, after, fresh);
      best = (int) fresh;
    }
  return best;
}

/* For each old frame, the new one that it has become. */
static int *
match_frames (const Cut *before, const Cut *after)
{
  int *becomes = g_new0 (int, before->frames->len + 1);
  g_autofree gboolean *claimed = g_new0 (gboolean, after->frames->len + 1);
  for (guint old = 0; old < before->frames->len; old++) {
    becomes[old] = find_same_pixels (before, old, after);
    if (becomes[old] != GONE)
      claimed[becomes[old]] = TRUE;
  }
  for (guint old = 0; old < before->frames->len; old++)
    if (becomes[old] == GONE)
      becomes[old] = find_same_place (before, old, after, claimed);
  return becomes;
}

/* An eight-way cycle must keep its length, so there a lost frame gives way to the one before it. */
static void
follow_frames (FkCycle *cycle, const int *becomes, guint n_old, guint n_new)
{
  guint kept = 0;
  int *frames = (int *) cycle->frames->data;
  for (guint i = 0; i < cycle->frames->len; i++) {
    int frame = (guint) frames[i] < n_old ? becomes[frames[i]] : GONE;
    if (frame == GONE && cycle->eight_ways && n_new > 0)
      frame = kept > 0 ? frames[kept - 1] : 0;
    if (frame != GONE)
      frames[kept++] = frame;
  }
  g_array_set_size (cycle->frames, kept);
}

/* Cuts `sprite`, which was `old` and was cut from `old_sheet`. */
static void
cut_again (FkSprite *sprite, const FkPicture *sheet, const GArray *places, const FkSprite *old,
           const FkPicture *old_sheet)
{
  fk_cutter_cut (sprite, sheet, places);
  if (sprite->cycles->len == 0)
    return;

  g_autoptr (GArray) old_places = old_sheet != NULL ? fk_cutter_find (old, old_sheet, NULL) : NULL;
  g_autofree int *becomes =
      match_frames (&(Cut){ old->frames, old_places }, &(Cut){ sprite->frames, places });
  for (guint i = 0; i < sprite->cycles->len; i++)
    follow_frames (fk_list_item (sprite->cycles, i), becomes, old->frames->len, sprite->frames->len);
}

/* A box that the designer has sized stays, until the frames' own size changes. */
static void
follow_with_box (FkSprite *sprite, const GArray *places, const FkSprite *old, const FkPicture *old_sheet)
{
  g_autoptr (GArray) old_places = old_sheet != NULL ? fk_cutter_find (old, old_sheet, NULL) : NULL;
  FkSprite needed = { 0 };
  FkSprite needed_before = { 0 };
  fk_cutter_fit_box (&needed, places);
  if (old_places != NULL)
    fk_cutter_fit_box (&needed_before, old_places);
  if (needed.width != needed_before.width || needed.height != needed_before.height)
    fk_cutter_fit_box (sprite, places);
}

gboolean
fk_sprites_set_cut (FkDocument *document, FkSprite *sprite, GError **error)
{
  g_autoptr (FkSprite) edited = sprite;
  const FkSprite *old = fk_document_find (document, FK_KIND_SPRITE, edited->record.id);
  const FkPicture *sheet = sheet_picture (document, edited->sheet);
  if (sheet != NULL && edited->cut != FK_CUT_NONE) {
    g_autoptr (GArray) places = fk_cutter_find (edited, sheet, error);
    if (places == NULL)
      return FALSE;
    if (edited->cut != FK_CUT_GRID)
      follow_with_box (edited, places, old, sheet_picture (document, old->sheet));
    cut_again (edited, sheet, places, old, sheet_picture (document, old->sheet));
  }
  fk_edit_replace (document, _ ("Cut Sprite"), g_steal_pointer (&edited));
  return TRUE;
}

gboolean
fk_sprites_set_cut_mode (FkDocument *document, FkId sprite, FkCutMode mode, GError **error)
{
  FkSprite *edited = fk_edit_copy (document, FK_KIND_SPRITE, sprite);
  const FkPicture *sheet = sheet_picture (document, edited->sheet);
  gboolean finds_frames = edited->cut == FK_CUT_GRID || edited->cut == FK_CUT_ISLANDS;
  g_autoptr (GArray) places = finds_frames && sheet != NULL ? fk_cutter_find (edited, sheet, NULL) : NULL;
  if (mode == FK_CUT_RECTANGLES && places != NULL)
    g_array_append_vals (g_array_set_size (edited->cut_areas, 0), places->data, places->len);
  else if (edited->cut == FK_CUT_RECTANGLES && (mode == FK_CUT_GRID || mode == FK_CUT_ISLANDS))
    g_array_set_size (edited->cut_areas, 0);
  edited->cut = mode;
  return fk_sprites_set_cut (document, edited, error);
}

const FkPicture *
fk_sprite_sheet (FkDocument *document, const FkSprite *sprite)
{
  const FkSheet *sheet = sprite != NULL ? fk_document_find (document, FK_KIND_SHEET, sprite->sheet) : NULL;
  return sheet != NULL ? sheet->picture : NULL;
}

FkId
fk_sprites_add (FkDocument *document, FkId sheet, const char *name, GError **error)
{
  const FkPicture *picture = sheet_picture (document, sheet);
  if (picture == NULL)
    return fk_fail (error, FK_ERROR_NOT_FOUND,
                    _ ("There is no picture to cut sprite \"%s\" from. Import one as a sprite sheet."), name);

  g_autoptr (FkSprite) sprite = fk_record_new (FK_KIND_SPRITE);
  fk_set_text (&sprite->name, name);
  sprite->sheet = sheet;
  fk_cutter_guess (sprite, picture);
  g_autoptr (GArray) places = fk_cutter_find (sprite, picture, error);
  if (places == NULL)
    return 0;
  fk_cutter_cut (sprite, picture, places);
  return fk_edit_add_named (document, _ ("Add Sprite"), g_steal_pointer (&sprite), name);
}

FkId
fk_sprites_duplicate (FkDocument *document, FkId sprite)
{
  FkSprite *copy = fk_edit_copy (document, FK_KIND_SPRITE, sprite);
  return copy != NULL ? fk_edit_add_named (document, _ ("Duplicate Sprite"), copy, copy->name) : 0;
}

void
fk_sprites_delete (FkDocument *document, FkId sprite)
{
  fk_document_begin (document, _ ("Delete Sprite"));
  fk_edit_redirect (document, FK_KIND_SPRITE, sprite, 0);
  fk_edit_remove (document, _ ("Delete Sprite"), FK_KIND_SPRITE, sprite);
  fk_document_commit (document);
}

guint
fk_sprites_add_cycle (FkDocument *document, FkId sprite)
{
  static const char *const usual[] = { "walk", "idle", "jump", "climb", "shot", "cycle" };
  FkSprite *edited = fk_edit_copy (document, FK_KIND_SPRITE, sprite);
  g_autoptr (GPtrArray) taken = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < edited->cycles->len; i++)
    g_ptr_array_add (taken, g_ascii_strdown (g_array_index (edited->cycles, FkCycle, i).name, -1));
  gsize pick = 0;
  while (pick + 1 < G_N_ELEMENTS (usual)
         && g_ptr_array_find_with_equal_func (taken, usual[pick], g_str_equal, NULL))
    pick++;

  g_autofree char *name = fk_distinct_name (usual[pick], taken);
  FkCycle *cycle = fk_list_append (edited->cycles, &fk_cycle_schema);
  fk_set_text (&cycle->name, name);
  fk_edit_replace (document, _ ("Add Cycle"), edited);
  return taken->len;
}

static gboolean
check_cycle (const FkSprite *sprite, guint index, const FkCycle *cycle, GError **error)
{
  if (*cycle->name == '\0')
    return fk_fail (error, FK_ERROR_INVALID, _ ("A cycle needs a name, such as \"walk\"."));
  for (guint i = 0; i < sprite->cycles->len; i++)
    if (i != index && g_ascii_strcasecmp (g_array_index (sprite->cycles, FkCycle, i).name, cycle->name) == 0)
      return fk_fail (error, FK_ERROR_INVALID,
                      _ ("Sprite \"%s\" already has a cycle \"%s\". Choose another name."), sprite->name,
                      cycle->name);
  for (guint i = 0; i < cycle->frames->len; i++)
    if ((guint) g_array_index (cycle->frames, int, i) >= sprite->frames->len)
      return fk_fail (error, FK_ERROR_INVALID,
                      _ ("Sprite \"%s\" has no frame %d. Use the numbers on its frames."), sprite->name,
                      g_array_index (cycle->frames, int, i));
  if (cycle->eight_ways && cycle->frames->len % FK_DIRECTIONS != 0)
    return fk_fail (
        error, FK_ERROR_INVALID,
        _ ("Cycle \"%s\" cannot be shared among eight directions. Give it 8, 16, 24 or more frames."),
        cycle->name);
  return TRUE;
}

gboolean
fk_sprites_set_cycle (FkDocument *document, FkId sprite, guint index, const FkCycle *cycle, GError **error)
{
  g_autoptr (FkSprite) edited = fk_edit_copy (document, FK_KIND_SPRITE, sprite);
  g_return_val_if_fail (edited != NULL && index <= edited->cycles->len, FALSE);
  if (!check_cycle (edited, index, cycle, error))
    return FALSE;

  FkCycle *slot = fk_list_set (edited->cycles, &fk_cycle_schema, index, cycle);
  slot->ticks = CLAMP (slot->ticks, 1, G_MAXINT16);
  fk_edit_replace (document, _ ("Edit Cycle"), g_steal_pointer (&edited));
  return TRUE;
}

void
fk_sprites_remove_cycle (FkDocument *document, FkId sprite, guint index)
{
  g_autoptr (FkSprite) edited = fk_edit_copy (document, FK_KIND_SPRITE, sprite);
  g_return_if_fail (edited != NULL && index < edited->cycles->len);
  fk_list_remove (edited->cycles, &fk_cycle_schema, index);
  fk_edit_replace (document, _ ("Remove Cycle"), g_steal_pointer (&edited));
}

static gboolean
append_range (GArray *frames, const char *text)
{
  g_auto (GStrv) ends = g_regex_split_simple ("\\s*(?:-|–|\\.\\.)\\s*", text, 0, 0);
  guint n_ends = g_strv_length (ends);
  guint64 first = 0;
  guint64 last = 0;
  if (n_ends > 2 || !g_ascii_string_to_unsigned (ends[0], 10, 0, G_MAXUINT16, &first, NULL)
      || !g_ascii_string_to_unsigned (ends[n_ends - 1], 10, 0, G_MAXUINT16, &last, NULL))
    return FALSE;

  int step = last < first ? -1 : 1;
  for (int frame = (int) first; frame != (int) last + step; frame += step)
    g_array_append_val (frames, frame);
  return TRUE;
}

GArray *
fk_frames_parse (const char *text, GError **error)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
  g_auto (GStrv) parts = g_regex_split_simple ("\\s*[,;]\\s*|(?<=\\d)\\s+(?=\\d)", text, 0, 0);
  for (char **part = parts; *part != NULL; part++) {
    if (*g_strstrip (*part) != '\0' && !append_range (frames, *part)) {
      fk_fail (error, FK_ERROR_INVALID,
               _ ("\"%s\" is not a frame or a range of frames. Write them as \"0-3, 2, 1\"."), *part);
      return NULL;
    }
    if (frames->len > FK_MAX_FRAMES) {
      fk_fail (error, FK_ERROR_LIMIT, _ ("A cycle holds up to %d frames. Make it shorter."), FK_MAX_FRAMES);
      return NULL;
    }
  }
  return g_steal_pointer (&frames);
}

char *
fk_frames_format (const GArray *frames)
{
  const int *frame = (const int *) frames->data;
  GString *text = g_string_new ("");
  for (guint first = 0, last = 0; first < frames->len; first = ++last) {
    int step = first + 1 < frames->len && frame[first + 1] < frame[first] ? -1 : 1;
    while (last + 1 < frames->len && frame[last + 1] == frame[last] + step)
      last++;
    if (last == first + 1)
      last = first;
    g_string_append_printf (text, "%s%d", first > 0 ? ", " : "", frame[first]);
    if (last > first)
      g_string_append_printf (text, "-%d", frame[last]);
  }
  return g_string_free (text, FALSE);
}
