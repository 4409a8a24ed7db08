#include "paint/village.h"

#include "model/art/edit.h"

static void
add_parameter (FkObjectType *type, const char *name, FkParameterKind kind)
{
  FkParameter *parameter = fk_list_append (type->parameters, &fk_parameter_schema);
  fk_set_text (&parameter->name, name);
  parameter->kind = (int) kind;
}

static FkId
add_layer (const Village *village, const char *name, FkLayerRole role, const char *rows)
{
  FkId id = test_add_layer (village->document, village->level, rows);
  FkLayer *layer = fk_edit_copy (village->document, FK_KIND_LAYER, id);
  fk_set_text (&layer->name, name);
  layer->role = (int) role;
  fk_document_replace (village->document, layer);
  return id;
}

Village
village_new (const char *ground, const char *front)
{
  g_auto (GStrv) rows = g_strsplit (ground, "\n", -1);
  FkDocument *document = test_document_new ();
  Village village = { document, test_add_level (document, "Village", (int) strlen (rows[0]),
                                                (int) g_strv_length (rows)) };
  for (guint tile = 1; tile <= 9; tile++)
    test_add_tile (document, tile, 0);
  village.ground = add_layer (&village, "Ground", FK_LAYER_BACKGROUND, ground);
  village.front = add_layer (&village, "Front", FK_LAYER_FOREGROUND, front);
  village.coin = test_add_type (document, "Coin", test_add_sprite (document, "Coin", 16, 16));
  village.marker = test_add_type (document, "Marker", 0);

  FkObjectType *marker = fk_edit_copy (document, FK_KIND_OBJECT_TYPE, village.marker);
  add_parameter (marker, "goal", FK_PARAMETER_POINT);
  add_parameter (marker, "next", FK_PARAMETER_LINK);
  fk_document_replace (document, marker);
  return village;
}

void
village_clear (Village *village)
{
  g_clear_pointer (&village->region, fk_region_unref);
  g_object_unref (village->document);
}

FkScope
village_scope (Village *village, int x, int y, int width, int height)
{
  g_clear_pointer (&village->region, fk_region_unref);
  village->region = fk_region_new_rectangle ((FkArea){ x, y, width, height });
  return (FkScope){
    .document = village->document, .level = village->level, .region = village->region, .objects = TRUE
  };
}

const FkLevel *
village_level (const Village *village)
{
  return fk_document_find (village->document, FK_KIND_LEVEL, village->level);
}

const FkPlacement *
village_object (const Village *village, FkId id)
{
  return fk_document_find (village->document, FK_KIND_PLACEMENT, id);
}

FkId
village_add_area (const Village *village, FkArea area)
{
  FkId id = test_add_placement (village->document, village->level, village->marker, area.x, area.y);
  FkPlacement *placement = fk_record_copy (village_object (village, id));
  placement->width = area.width;
  placement->height = area.height;
  fk_document_replace (village->document, placement);
  return id;
}

void
village_set (const Village *village, FkId object, const char *name, int value, int value_y)
{
  FkPlacement *placement = fk_record_copy (village_object (village, object));
  fk_list_set (placement->settings, &fk_setting_schema, G_MAXUINT,
               &(FkSetting){ .name = (char *) name, .value = value, .value_y = value_y });
  fk_document_replace (village->document, placement);
}

void
village_add_to_path (const Village *village, FkId object, int x, int y)
{
  FkPlacement *placement = fk_record_copy (village_object (village, object));
  g_array_append_val (placement->path, ((FkPoint){ x, y }));
  fk_document_replace (village->document, placement);
}

void
village_set_start (const Village *village, int x, int y)
{
  FkLevel *level = fk_record_copy (village_level (village));
  level->start_x = x;
  level->start_y = y;
  fk_document_replace (village->document, level);
}

void
village_add_gradient (const Village *village, int entry, int first, int last)
{
  FkLevel *level = fk_record_copy (village_level (village));
  FkGradient *gradient = fk_list_append (level->gradients, &fk_gradient_schema);
  gradient->entry = entry;
  gradient->on_map = TRUE;
  g_array_append_vals (gradient->lines, (int[]){ first, last }, 2);
  g_array_append_vals (gradient->colours, (FkColour[]){ 0x000000, 0xffffff }, 2);
  fk_document_replace (village->document, level);
}

void
village_make_lava (const Village *village)
{
  FkPalette *palette = fk_edit_copy (village->document, FK_KIND_PALETTE, 1);
  g_array_append_val (palette->colours, (FkColour){ 0xff4401 });
  fk_document_replace (village->document, palette);

  FkTile *tile = fk_edit_copy (village->document, FK_KIND_TILE, 9);
  fk_picture_unref (tile->picture);
  tile->picture = fk_picture_new (FK_TILE_SIZE, FK_TILE_SIZE);
  for (int i = 0; i < FK_TILE_SIZE * FK_TILE_SIZE; i++)
    tile->picture->pixels[i] = 16;
  fk_document_replace (village->document, tile);
}

void
assert_cells (const Village *village, FkId layer, const char *rows)
{
  test_assert_grid_is (((const FkLayer *) fk_document_find (village->document, FK_KIND_LAYER, layer))->grid,
                       rows);
}

void
assert_object (const Village *village, FkId id, const char *expected)
{
  const FkPlacement *object = village_object (village, id);
  g_assert_nonnull (object);
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text, "%d,%d", object->x, object->y);
  if (object->width > 0)
    g_string_append_printf (text, " %dx%d", object->width, object->height);
  if (object->mirrored)
    g_string_append (text, " mirrored");
  for (guint i = 0; i < object->path->len; i++)
    g_string_append_printf (text, " >%d,%d", g_array_index (object->path, FkPoint, i).x,
                            g_array_index (object->path, FkPoint, i).y);
  for (guint i = 0; i < object->settings->len; i++) {
    const FkSetting *setting = fk_list_item (object->settings, i);
    g_string_append_printf (text, " %s=%d,%d", setting->name, setting->value, setting->value_y);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

void
assert_start (const Village *village, int x, int y)
{
  g_assert_cmpint (village_level (village)->start_x, ==, x);
  g_assert_cmpint (village_level (village)->start_y, ==, y);
}

void
assert_stops (const Village *village, guint gradient, const char *lines)
{
  g_assert_cmpuint (gradient, <, village_level (village)->gradients->len);
  const GArray *stops = g_array_index (village_level (village)->gradients, FkGradient, gradient).lines;
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < stops->len; i++)
    g_string_append_printf (text, i > 0 ? " %d" : "%d", g_array_index (stops, int, i));
  g_assert_cmpstr (text->str, ==, lines);
}
