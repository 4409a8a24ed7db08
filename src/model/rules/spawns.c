#include "model/rules/spawns.h"

#include "model/rules/rules.h"

/* Adds the types that the rule spawns and the tiles that it puts down, each once. */
static void
note_brought (const FkRuleSite *site, const FkRule *rule, gpointer brought)
{
  for (guint i = 0; i < rule->actions->len; i++) {
    const FkAction *action = fk_list_item (rule->actions, i);
    gconstpointer record = NULL;
    if (action->verb == FK_DO_SPAWN)
      record = fk_document_find (site->document, FK_KIND_OBJECT_TYPE, action->type);
    else if (action->verb == FK_DO_CHANGE_TILE)
      record = fk_document_find (site->document, FK_KIND_TILE, action->tile);
    if (record != NULL && !g_ptr_array_find (brought, record, NULL))
      g_ptr_array_add (brought, (gpointer) record);
  }
}

static gboolean
is_painted (FkDocument *document, const FkLevel *level, FkId tile)
{
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level->record.id);
  for (guint i = 0; i < layers->len; i++) {
    const FkGrid *grid = ((const FkLayer *) layers->pdata[i])->grid;
    for (int cell = 0; cell < grid->width * grid->height; cell++)
      if (fk_cell_tile (grid->cells[cell]) == tile)
        return TRUE;
  }
  return FALSE;
}

GPtrArray *
fk_level_spawned_types (FkDocument *document, const FkLevel *level)
{
  GPtrArray *brought = g_ptr_array_new ();
  fk_level_each_rule (document, level, note_brought, brought);

  /* The map is searched only for a tile that would bring something new. */
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    const FkRecord *tile = tiles->pdata[i];
    guint before = brought->len;
    fk_site_each_rule (&(FkRuleSite){ document, tile }, note_brought, brought);
    if (brought->len > before && !is_painted (document, level, tile->id))
      g_ptr_array_set_size (brought, (int) before);
  }

  for (guint i = 0; i < brought->len; i++)
    fk_site_each_rule (&(FkRuleSite){ document, brought->pdata[i] }, note_brought, brought);
  for (guint i = brought->len; i-- > 0;)
    if (((const FkRecord *) brought->pdata[i])->kind == FK_KIND_TILE)
      g_ptr_array_remove_index (brought, i);
  return brought;
}
