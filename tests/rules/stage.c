#include "rules/stage.h"

#include "store/text.h"

enum { COLUMNS = 60, ROWS = 12 };

static void
add (GString *text, const char *record, const char *more)
{
  g_string_append_printf (text, "%s\n%s\n", record, more != NULL ? more : "");
}

static void
add_picture (GString *text, const char *record, char colour, const char *more)
{
  g_autofree char *row = g_strnfill (FK_TILE_SIZE, colour);
  g_string_append_printf (text, "%s\npicture 16x16\n", record);
  for (int y = 0; y < FK_TILE_SIZE; y++)
    g_string_append_printf (text, "%s\n", row);
  add (text, "", more);
}

static void
add_layer (GString *text, const char *record, const char *cells, int floor)
{
  int tiles[ROWS][COLUMNS] = { { 0 } };
  g_auto (GStrv) parts = g_strsplit_set (cells != NULL ? cells : "", " @,", -1);
  for (GStrv part = parts; *part != NULL; part += 3)
    tiles[g_ascii_strtoll (part[2], NULL, 10)][g_ascii_strtoll (part[1], NULL, 10)] = *part[0] - '0';

  g_string_append_printf (text, "%s\ngrid %dx%d\n", record, COLUMNS, ROWS);
  for (int y = 0; y < ROWS; y++) {
    g_string_append_printf (text, "%d:", y);
    for (int x = 0; x < COLUMNS; x++) {
      int tile = y >= FLOOR / FK_TILE_SIZE && floor != 0 ? floor : tiles[y][x];
      g_string_append_printf (text, " %c", tile != 0 ? '0' + tile : '.');
    }
    g_string_append_c (text, '\n');
  }
}

FkDocument *
stage_document (const Stage *stage)
{
  g_autoptr (GString) text = g_string_new ("firkin 2\n");
  add (text, "project\ncounters name=\"hits\"\ncounters name=\"other\"", stage->project);
  add (text, "palette 1 colours=[#000000 #884422 #cc4422 #888888 #2244cc #22cc44 #ffffff]", NULL);
  add_picture (text, "tile 1 surface=$000F", '1', NULL);
  add_picture (text, "tile 2 surface=$000F", '2', stage->brick);
  add_picture (text, "tile 3 surface=$000F", '3', NULL);
  add_picture (text, "tile 4", '4', stage->water);
  add_picture (text, "sprite 1 width=16 height=16\nframes", '5', NULL);
  add_picture (text, "sprite 2 width=16 height=16\nframes", '6', NULL);
  add (text, "object_type 1 name=\"hero\" sprite=1 motion=hero", stage->hero);
  add (text, "object_type 2 name=\"area\"", stage->area);
  add (text, "object_type 3 name=\"gem\" sprite=2 touch=collect", stage->gem);
  add (text, "object_type 4 name=\"enemy\" sprite=2 touch=enemy hit_points=1", stage->enemy);
  add (text, "object_type 5 name=\"flyer\" sprite=2 motion=flyer\nparameters name=\"range\" value=400",
       stage->flyer);
  add (text, "level 1 name=\"One\" width=60 height=12 palette=1 view_height=192", stage->level);
  add_layer (text, "layer name=\"Ground\"", NULL, 1);
  add_layer (text, "layer name=\"Blocks\"", stage->cells, 0);
  if (stage->other != NULL)
    add_layer (text, "layer name=\"Open\" role=other-state", stage->other, 0);
  add (text, "placement 1 type=1 x=32 y=144", stage->rest);

  g_autoptr (GError) error = NULL;
  FkDocument *document = fk_text_parse (text->str, NULL, &error);
  g_assert_no_error (error);
  return document;
}

FkPreview *
stage_new (const Stage *stage)
{
  g_autoptr (FkDocument) document = stage_document (stage);
  g_autoptr (GBytes) pack = test_pack (document, FK_TARGET_AMIGA);
  return fk_preview_new (pack, fk_pack_first_level (g_bytes_get_data (pack, NULL)));
}

FkPreviewState
stage_play (FkPreview *preview, const char *replay)
{
  g_free (test_play (preview, replay));
  return fk_preview_get_state (preview);
}

int
stage_hits (const Stage *stage, const char *replay)
{
  g_autoptr (FkPreview) preview = stage_new (stage);
  return stage_play (preview, replay).counters[HITS];
}

gboolean
stage_is_solid (FkPreview *preview, int column, int row)
{
  return fk_map_is_solid (&preview->engine.world, column * FK_TILE_SIZE + 8, row * FK_TILE_SIZE + 8);
}

static FkObject *
next_of_type (FkPreview *preview, int type, FkObject *object)
{
  do
    object = fk_object_next (&preview->engine.world, object);
  while (object != NULL && object->type != type - 1);
  return object;
}

int
stage_count (FkPreview *preview, int type)
{
  int count = 0;
  for (FkObject *object = NULL; (object = next_of_type (preview, type, object)) != NULL;)
    count++;
  return count;
}

FkObject *
stage_find (FkPreview *preview, int type)
{
  FkObject *object = next_of_type (preview, type, NULL);
  g_assert_nonnull (object);
  return object;
}

char *
stage_texts (FkPreview *preview)
{
  GString *all = g_string_new (NULL);
  for (int y = 0; y < preview->engine.world.camera.view_height; y++) {
    g_autofree char *line = g_strnfill (FK_TEXT_LENGTH, ' ');
    int x = -1;
    for (const FkTextPiece *piece = preview->engine.texts.shown; piece != NULL; piece = piece->next)
      if (piece->y == y) {
        memcpy (line + piece->number, piece->drawn, FK_PIECE_LENGTH);
        x = piece->x;
      }
    if (x >= 0)
      g_string_append_printf (all, "%d,%d:%s|", x, y, g_strchomp (line));
  }
  return g_string_free (all, FALSE);
}
