#include "pack/entries.h"
#include "pack/packer.h"

static int
cells_to_cover (int pixels)
{
  return (pixels + FK_TILE_SIZE - 1) / FK_TILE_SIZE;
}

/* With spare cells, since the barrel is larger than the view. */
static FkPackTable
add_map (const FkBakedMap *map, const guint16 *code, const FkEffects *effects, FkPackLevel *record,
         GByteArray *section)
{
  const FkView *view = &effects->view;
  const FkLevel *level = map->level;
  int stride = MAX (level->width, cells_to_cover (view->width)) + 1;
  int rows = fk_map_rows (effects->target->id, (guint16) level->height, (guint16) view->height);
  gsize count = (gsize) stride * (gsize) rows;
  FkBe16 spare = fk_be16 (map->backdrop);

  record->stride = fk_be16 ((guint) stride);
  FkPackTable table = { fk_be32 (section->len), fk_be32 ((guint32) count) };
  FkBe16 *cell = fk_section_grow (section, (count + count % 2) * sizeof (FkBe16));
  for (int y = 0; y < rows; y++) {
    int width = y < level->height ? level->width : 0;
    for (int x = 0; x < width; x++)
      *cell++ = fk_be16 (*code++);
    for (int x = width; x < stride; x++)
      *cell++ = spare;
  }
  return table;
}

static gboolean
any_is_animated (const FkBank *bank, const guint16 *codes, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (g_array_index (bank->tiles, FkBakedTile, codes[i]).n_steps > 0)
      return TRUE;
  return FALSE;
}

/* Whether its maps can ever hold an animated tile, with those that a game puts there. */
static gboolean
is_animated (const FkBakedMap *map, const FkBank *bank)
{
  if (bank->steps->len == 0 || bank->maps->len == 1)
    return bank->steps->len > 0;

  GHashTableIter iter;
  gpointer tile = NULL;
  for (g_hash_table_iter_init (&iter, bank->own_codes); g_hash_table_iter_next (&iter, &tile, NULL);)
    if (g_array_index (bank->tiles, FkBakedTile, fk_bank_code_of (bank, GPOINTER_TO_UINT (tile))).n_steps > 0)
      return TRUE;
  gsize n_cells = (gsize) map->level->width * (gsize) map->level->height;
  return any_is_animated (bank, map->game_codes, map->level->game_tiles->len)
         || any_is_animated (bank, map->stack_codes, map->stacks->len)
         || (map->back_codes != NULL && any_is_animated (bank, map->back_codes, n_cells));
}

static void
add_colours (const FkFit *fit, const FkEffects *effects, FkPackLevel *record, GByteArray *section)
{
  FkBe32 colours[FK_MAX_COLOURS];
  guint count = fk_loaded_entries (fk_playfield_entries (fit->planes, fit->parallax, fit->half_brite),
                                   effects->n_pairs > 0);
  for (guint i = 0; i < count; i++)
    colours[i] = fk_be32 (fit->colours[i]);
  record->colours = fk_section_add (section, colours, count, sizeof colours[0]);

  G_STATIC_ASSERT ((int) FK_MAX_FIT_CYCLES <= (int) FK_MAX_COLOUR_CYCLES);
  FkPackColourCycle cycles[FK_MAX_FIT_CYCLES];
  for (int i = 0; i < fit->n_cycles; i++) {
    const FkColourCycle *cycle = &fit->cycles[i];
    cycles[i] = (FkPackColourCycle){ fk_be16 ((guint) cycle->first), fk_be16 ((guint) cycle->last),
                                     fk_be16 ((guint) cycle->ticks), fk_be16 (cycle->reversed != FALSE) };
  }
  record->colour_cycles = fk_section_add (section, cycles, (gsize) fit->n_cycles, sizeof cycles[0]);
  record->lightest = fk_be16 ((guint) fit->lightest);
  record->darkest = fk_be16 ((guint) fit->darkest);
}

static guint
top_cover (FkDocument *document, const FkLevel *level)
{
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, level->record.id);
  int top = 0;
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    if (layer->role == FK_LAYER_FOREGROUND && fk_layer_is_shown (layer))
      top = MAX (top, layer->priority);
  }
  for (guint i = 0; i < level->game_tiles->len; i++)
    top = MAX (top, g_array_index (level->game_tiles, FkGameTile, i).priority);
  return (guint) top;
}

static void
describe (const FkLevel *level, const FkView *view, FkPackLevel *record)
{
  static const guint buffers[] = { [FK_BUFFERS_AUTO] = 0, [FK_BUFFERS_TWO] = 2, [FK_BUFFERS_THREE] = 3 };
  record->width = fk_be16 ((guint) level->width);
  record->height = fk_be16 ((guint) level->height);
  record->flags = fk_be16 ((level->ntsc ? FK_LEVEL_NTSC : 0) | (level->score_line ? FK_LEVEL_SCORE_LINE : 0)
                           | (level->fades ? FK_LEVEL_FADES : 0));
  record->display_height = fk_be16 ((guint) view->display_height);
  record->view_left = fk_be16 ((guint) view->left);
  record->view_top = fk_be16 ((guint) view->top);
  record->view_width = fk_be16 ((guint) view->width);
  record->view_height = fk_be16 ((guint) view->height);
  record->view_step = fk_be16 ((guint) view->step);
  record->buffers = fk_be16 (buffers[level->buffers]);
  record->camera = fk_be16 ((guint) level->camera);
  record->camera_width = fk_be16 ((guint) level->camera_width);
  record->camera_height = fk_be16 ((guint) level->camera_height);
  record->camera_speed_x = fk_be16 ((guint) level->camera_speed_x);
  record->camera_speed_y = fk_be16 ((guint) level->camera_speed_y);
}

gboolean
fk_pack_level_section (const FkPacker *packer, const FkBakedLevel *level, const FkBank *bank,
                       FkPackLevel *record, GByteArray *section, GError **error)
{
  const FkBakedMap *map = fk_bank_map_of (bank, level->level);
  FkEffects effects = fk_effects_of (packer->document, level->level, packer->options->target, &level->fit);
  describe (level->level, &effects.view, record);
  record->top_cover = fk_be16 (top_cover (packer->document, level->level));
  fk_pack_flag_level (record, FK_LEVEL_ANIMATED, is_animated (map, bank));
  record->map = add_map (map, map->codes, &effects, record, section);
  if (map->back_codes != NULL)
    record->effects.back_map = add_map (map, map->back_codes, &effects, record, section);
  add_colours (&level->fit, &effects, record, section);
  fk_pack_effects (&effects, &level->fit, record, section);
  fk_pack_flag_level (record, FK_LEVEL_NO_HERO, !level->level->has_hero);
  fk_pack_flag_level (record, FK_LEVEL_FIRST, level->level == fk_project_first_level (packer->document));

  FkGameScope scope = { .document = packer->document,
                        .level = level->level,
                        .bank = bank,
                        .is_alone = packer->options->level != 0,
                        .has_counters = packer->has_counters,
                        .view_width = effects.view.width,
                        .notices = packer->notices };
  g_autoptr (FkGameTables) game = fk_game_tables_new (&scope, error);
  return game != NULL && fk_pack_objects (packer, level->level, game, record, section, error);
}
