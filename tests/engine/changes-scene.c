#include "engine/changes-scene.h"

#include "engine/games/changes.h"
#include "engine/reference.h"
#include "engine/scenes.h"
#include "support/support.h"

static FkDocument *changing;

static void
copy_cell (int column, int row, int from_column, int from_row)
{
  const GPtrArray *layers = fk_document_list (changing, FK_KIND_LAYER, 1);
  for (guint i = 0; i < layers->len; i++) {
    const FkLayer *layer = layers->pdata[i];
    test_paint_cell (changing, layer->record.id, column, row,
                     layer->grid->cells[from_row * layer->grid->width + from_column]);
  }
}

FkDocument *
test_changes_new (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (13);
  FkDocument *document = test_noise_new (random, 4);
  FkId level = test_noise_add_level (document, random, "changing", 44, 40, TRUE);
  FkId type = test_add_type (document, "covered", test_noise_add_sprite (document, random, 30, 30, FALSE));
  for (int i = 0; i < 30; i++)
    test_add_placement (document, level, type, g_rand_int_range (random, 0, 680),
                        g_rand_int_range (random, 0, 600));
  test_noise_add_panel (document, random, level, 24);
  TEST_SET (document, FkLevel, FK_KIND_LEVEL, level, score_line, FALSE);
  return document;
}

FkPreview *
test_changes_start (FkDocument *document, FkTargetId target)
{
  FkPreview *preview = test_preview_new (document, target);
  changing = document;
  test_on_cell_copied = copy_cell;
  for (TestText *text = test_changes_texts; text->is_used; text++)
    text->text = "";
  test_expect_texts (test_changes_texts);
  test_run_game (preview, &test_changes_game);
  return preview;
}
