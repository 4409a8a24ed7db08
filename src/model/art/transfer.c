#include "model/art/transfer.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/digest.h"
#include "model/art/edit.h"
#include "model/art/recolour.h"
#include "model/art/surface-transfer.h"
#include "model/references.h"
#include "model/rules/counters.h"

enum { NOT_YET = G_MAXUINT16 };

struct FkTransfer {
  FkDocument *from, *to;
  gboolean same_ids;
  GHashTable *ids[FK_N_KINDS]; /* of `from`, to those of `to` */
  GHashTable
      *existing[FK_N_KINDS]; /* a digest, to the records of `to` that have it; made when first needed */
  GQueue pending;            /* records of `from` that have a new id, and are still to be added */
  FkDigester from_digester, to_digester;

  const FkPalette *palette; /* of `from`, or NULL to keep indices */
  FkRecolouring recolouring;
  FkPixel pixels[FK_CLEAR + 1];

  FkTransferCounts counts;
  GError *error;
};

static void
set_colour_keys (FkDigester *digester, const FkPalette *palette)
{
  for (guint index = 0; index < FK_MAX_COLOURS; index++)
    digester->colours[index] = fk_colour_key (palette, index);
  digester->colours[FK_CLEAR] = 1 << 24;
}

static FkSurface
transfer_surface (FkSurface surface, gpointer data)
{
  FkTransfer *self = data;
  return fk_transfer_surface (self->from, self->to, surface, self->error == NULL ? &self->error : NULL);
}

FkTransfer *
fk_transfer_new (FkDocument *from, FkDocument *to, gboolean same_ids)
{
  FkTransfer *self = g_new0 (FkTransfer, 1);
  self->from = self->from_digester.document = self->recolouring.from = from;
  self->to = self->to_digester.document = self->recolouring.document = to;
  self->same_ids = same_ids;
  self->from_digester.surface = transfer_surface;
  self->from_digester.user_data = self;
  set_colour_keys (&self->from_digester, NULL);
  set_colour_keys (&self->to_digester, NULL);
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++)
    self->ids[kind] = g_hash_table_new (NULL, NULL);
  return self;
}

void
fk_transfer_free (FkTransfer *self)
{
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    g_hash_table_unref (self->ids[kind]);
    g_clear_pointer (&self->existing[kind], g_hash_table_unref);
  }
  g_queue_clear (&self->pending);
  g_clear_error (&self->error);
  g_free (self);
}

/* Finding what is there already. */

static GHashTable *
index_by_digest (FkTransfer *self, FkKind kind)
{
  GHashTable *index =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  const GPtrArray *records = fk_document_list (self->to, kind, 0);
  for (guint i = 0; i < records->len; i++) {
    g_autofree char *digest = fk_digest_record (&self->to_digester, records->pdata[i]);
    GPtrArray *alike = g_hash_table_lookup (index, digest);
    if (alike == NULL) {
      alike = g_ptr_array_new_with_free_func (fk_record_unref);
      g_hash_table_insert (index, g_steal_pointer (&digest), alike);
    }
    g_ptr_array_add (alike, fk_record_ref (records->pdata[i]));
  }
  return index;
}

/* As fk_distinct_name() would make one from the other. */
static gboolean
differ_only_in_number (const char *a, const char *b)
{
  g_autoptr (GRegex) number = g_regex_new (" [0-9]+$", 0, 0, NULL);
  g_autofree char *stem_a = g_regex_replace_literal (number, a, -1, 0, "", 0, NULL);
  g_autofree char *stem_b = g_regex_replace_literal (number, b, -1, 0, "", 0, NULL);
  return g_strcmp0 (stem_a, stem_b) == 0;
}

/* A game tells types apart by their names, so two that are otherwise alike are not the same. */
static FkId
find_existing (FkTransfer *self, const FkRecord *record)
{
  if (self->existing[record->kind] == NULL)
    self->existing[record->kind] = index_by_digest (self, record->kind);
  g_autofree char *digest = fk_digest_record (&self->from_digester, record);
  const GPtrArray *alike = g_hash_table_lookup (self->existing[record->kind], digest);

  const char *name = fk_edit_name_of (record);
  FkId found = 0;
  for (guint i = 0; alike != NULL && i < alike->len; i++) {
    const FkRecord *other = alike->pdata[i];
    if (g_str_equal (fk_edit_name_of (other), name))
      return other->id;
    if (found == 0
        && (record->kind != FK_KIND_OBJECT_TYPE || differ_only_in_number (fk_edit_name_of (other), name)))
      found = other->id;
  }
  return found;
}

static FkId
remember (FkTransfer *self, const FkRecord *record, FkId id)
{
  g_hash_table_insert (self->ids[record->kind], GUINT_TO_POINTER (record->id), GUINT_TO_POINTER (id));
  return id;
}

FkId
fk_transfer_keep_id (FkTransfer *self, const FkRecord *record)
{
  return remember (self, record, record->id);
}

FkId
fk_transfer_reserve (FkTransfer *self, const FkRecord *record)
{
  FkId id = fk_document_next_id (self->to, record->kind);
  fk_document_reserve_ids (self->to, record->kind, id + 1);
  self->counts.n_records[record->kind]++;
  return remember (self, record, id);
}

FkId
fk_transfer_record (FkTransfer *self, FkKind kind, FkId id)
{
  FkId known = GPOINTER_TO_UINT (g_hash_table_lookup (self->ids[kind], GUINT_TO_POINTER (id)));
  if (known != 0)
    return known;
  if (kind == FK_KIND_PALETTE && self->palette != NULL)
    return self->recolouring.palette;

  const FkRecord *record = fk_document_find (self->from, kind, id);
  if (record == NULL || kind >= FK_KIND_LEVEL)
    return self->same_ids ? id : 0;
  if (self->same_ids && fk_document_find (self->to, kind, id) != NULL)
    return id;

  FkId existing = find_existing (self, record);
  if (existing != 0)
    return remember (self, record, existing);
  g_queue_push_tail (&self->pending, (gpointer) record);
  return fk_transfer_reserve (self, record);
}

/* Adding the rest. */

guint
fk_transfer_colour (FkTransfer *self, guint index)
{
  if (self->palette == NULL)
    return index;
  if (self->pixels[index] == NOT_YET)
    self->pixels[index] = (FkPixel) fk_recolour (&self->recolouring, self->palette, index);
  return self->pixels[index];
}

static void
recolour_picture (const FkField *field, gpointer holder, gpointer self)
{
  FkPicture **picture = &FK_FIELD_VALUE (FkPicture *, holder, field);
  if (*picture == NULL)
    return;
  g_autoptr (FkPicture) old = *picture;
  *picture = fk_picture_new (old->width, old->height);
  for (gsize i = 0; i < (gsize) old->width * (gsize) old->height; i++)
    (*picture)->pixels[i] = (FkPixel) fk_transfer_colour (self, old->pixels[i]);
}

/* Each entry stands for the file's colour that its old one did, and the others for their own. */
static void
recolour_sheet (FkTransfer *self, FkSheet *sheet)
{
  const FkPalette *palette = fk_document_find (self->to, FK_KIND_PALETTE, self->recolouring.palette);
  g_autoptr (GArray) old = sheet->colours;
  sheet->colours = g_array_copy (palette->colours);
  for (guint index = 0; index < MIN (old->len, FK_MAX_COLOURS); index++)
    if (self->pixels[index] < sheet->colours->len
        && fk_palette_colour (palette, self->pixels[index]) == fk_palette_colour (self->palette, index))
      g_array_index (sheet->colours, FkColour, self->pixels[index]) = g_array_index (old, FkColour, index);
  sheet->approximate |= self->recolouring.keeps_palette;
}

static void
recolour_record (FkTransfer *self, FkRecord *record)
{
  fk_schema_visit (fk_schema_of (record->kind), record, FK_FIELD_PICTURE, recolour_picture, self);
  if (record->kind == FK_KIND_SHEET) {
    recolour_sheet (self, (FkSheet *) record);
  } else if (record->kind == FK_KIND_SPRITE && ((FkSprite *) record)->cut_transparent >= 0) {
    FkSprite *sprite = (FkSprite *) record;
    sprite->cut_transparent = (int) fk_transfer_colour (self, (guint) sprite->cut_transparent);
  } else if (record->kind == FK_KIND_PREFAB && !self->same_ids) {
    const GArray *gradients = ((FkPrefab *) record)->gradients;
    for (guint i = 0; i < gradients->len; i++) {
      FkGradient *gradient = fk_list_item (gradients, i);
      gradient->entry = (int) fk_transfer_colour (self, (guint) gradient->entry);
    }
  }
}

/* Rules name counters by text. A new one takes the next place in the score line. */
static void
bring_counter (const FkField *field, gpointer holder, gpointer data)
{
  FkTransfer *self = data;
  const char *name = FK_FIELD_VALUE (char *, holder, field);
  if (self->error != NULL || !g_str_equal (field->name, "counter") || fk_counter_find (self->to, name) >= 0)
    return;
  int index = fk_counter_find (self->from, name);
  if (index < 0)
    return;
  FkCounter counter = fk_counters_of (self->from).all[index];
  counter.column = FK_INHERIT;
  fk_counters_set (self->to, NULL, &counter, &self->error);
}

static FkId
map_reference (FkKind kind, FkId id, gpointer self)
{
  return fk_transfer_record (self, kind, id);
}

void
fk_transfer_translate (FkTransfer *self, gpointer copy)
{
  FkRecord *record = copy;
  if (record->kind == FK_KIND_LAYER) {
    g_autoptr (FkGrid) shared = ((FkLayer *) copy)->grid;
    ((FkLayer *) copy)->grid = fk_grid_crop (shared, (FkArea){ 0, 0, shared->width, shared->height });
  } else if (record->kind == FK_KIND_TILE) {
    ((FkTile *) copy)->surface = transfer_surface ((FkSurface) ((FkTile *) copy)->surface, self);
  }
  fk_record_map_references (self->from, record, map_reference, self);
  fk_schema_visit (fk_schema_of (record->kind), record, FK_FIELD_TEXT, bring_counter, self);
  if (self->palette != NULL)
    recolour_record (self, record);
  record->id =
      GPOINTER_TO_UINT (g_hash_table_lookup (self->ids[record->kind], GUINT_TO_POINTER (record->id)));
}

static void
add_copy (FkTransfer *self, const FkRecord *record, FkId owner)
{
  FkRecord *copy = fk_record_copy (record);
  fk_transfer_translate (self, copy);
  copy->level = owner;
  if (owner == 0 && *fk_edit_name_of (copy) != '\0')
    fk_edit_name_distinctly (self->to, copy);
  fk_document_add (self->to, copy);
}

static void
add_pending (FkTransfer *self)
{
  while (self->error == NULL && !g_queue_is_empty (&self->pending))
    add_copy (self, g_queue_pop_head (&self->pending), 0);
}

void
fk_transfer_match_colours (FkTransfer *self, FkId from_palette, FkId to_palette, gboolean keep_palette)
{
  const FkPalette *palette = fk_document_find (self->from, FK_KIND_PALETTE, from_palette);
  if (palette == self->palette)
    return;

  add_pending (self);
  self->palette = palette;
  self->recolouring.palette = to_palette;
  self->recolouring.keeps_palette = keep_palette;
  const FkPalette *ours = fk_document_find (self->to, FK_KIND_PALETTE, to_palette);
  set_colour_keys (&self->from_digester, palette);
  set_colour_keys (&self->to_digester, ours);

  /* Art that can only be approximated is known by what it would become. */
  FkRecolouring trial = self->recolouring;
  for (guint index = 0; index < FK_MAX_COLOURS; index++) {
    if (keep_palette || ours->colours->len >= FK_MAX_COLOURS)
      self->from_digester.colours[index] = self->to_digester.colours[fk_recolour (&trial, palette, index)];
    self->pixels[index] = NOT_YET;
  }
  self->pixels[FK_CLEAR] = FK_CLEAR;
}

FkId
fk_transfer_reserve_owner (FkTransfer *self, const FkRecord *owner)
{
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    const GPtrArray *members = fk_document_list (self->from, kind, owner->id);
    for (guint i = 0; i < members->len; i++)
      fk_transfer_reserve (self, members->pdata[i]);
  }
  return fk_transfer_reserve (self, owner);
}

void
fk_transfer_add_owner (FkTransfer *self, const FkRecord *owner)
{
  add_copy (self, owner, 0);
  FkId id = fk_transfer_record (self, owner->kind, owner->id);
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    const GPtrArray *members = fk_document_list (self->from, kind, owner->id);
    for (guint i = 0; i < members->len; i++)
      add_copy (self, members->pdata[i], id);
  }
}

gboolean
fk_transfer_finish (FkTransfer *self, FkTransferCounts *counts, GError **error)
{
  add_pending (self);
  if (self->error != NULL) {
    g_propagate_error (error, g_steal_pointer (&self->error));
    return FALSE;
  }
  if (fk_document_list (self->to, FK_KIND_TILE, 0)->len > FK_MAX_TILES)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("That needs %u new tiles, and a project holds up to %d. Remove unused tiles first."),
                    self->counts.n_records[FK_KIND_TILE], FK_MAX_TILES);

  self->counts.n_colours = self->recolouring.n_added;
  self->counts.n_approximated = self->recolouring.n_approximated;
  if (counts != NULL)
    *counts = self->counts;
  return TRUE;
}
