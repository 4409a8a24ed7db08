/* Placements as Tiled's objects. Their ids keep their order, since layers sort them by priority. */
#include <glib/gi18n.h>

#include "export/tmx/tmx.h"
#include "model/art/types.h"
#include "model/objects.h"

static void
write_choice (FkXml *xml, const FkSetting *setting, const char *const *choices)
{
  if (choices != NULL && (guint) setting->value < g_strv_length ((GStrv) choices))
    fk_xml_property (xml, setting->name, "string", choices[setting->value]);
  else
    fk_xml_int_property (xml, setting->name, "int", setting->value);
}

static void
write_setting (FkTmx *tmx, const FkResolved *object, const FkSetting *setting)
{
  const FkParameter *parameter = fk_object_type_find_parameter (object->type, setting->name);
  const FkMotionParameter *of_motion = fk_motion_find_parameter (object->motion, setting->name);
  int kind = parameter != NULL ? parameter->kind : FK_PARAMETER_INTEGER;

  if (kind == FK_PARAMETER_BOOLEAN && (guint) setting->value <= TRUE) {
    fk_xml_property (tmx->xml, setting->name, "bool", setting->value ? "true" : "false");
  } else if (kind == FK_PARAMETER_POINT) {
    g_autofree char *point = g_strdup_printf ("%d,%d", setting->value, setting->value_y);
    fk_xml_property (tmx->xml, setting->name, "string", point);
  } else if (kind == FK_PARAMETER_LINK) {
    gconstpointer linked = fk_document_find (tmx->document, FK_KIND_PLACEMENT, (FkId) setting->value);
    fk_xml_int_property (tmx->xml, setting->name, "object", fk_tmx_number (tmx->object_ids, linked));
  } else if (kind == FK_PARAMETER_TEXT) {
    fk_xml_property (tmx->xml, setting->name, "string", setting->text);
  } else if (kind == FK_PARAMETER_FRACTION) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    fk_xml_property (tmx->xml, setting->name, "float",
                     g_ascii_dtostr (number, sizeof number, (double) setting->value / FK_FRACTION_ONE));
  } else if (fk_parameter_refers_to (kind) != FK_N_KINDS) {
    fk_notices_add (tmx->delivery->job->notices,
                    _ ("Tiled has no place for the parameter \"%s\", so it is left out."), setting->name);
  } else if (kind == FK_PARAMETER_CHOICE) {
    write_choice (tmx->xml, setting, (const char *const *) parameter->choices);
  } else {
    write_choice (tmx->xml, setting, parameter == NULL && of_motion != NULL ? of_motion->choices : NULL);
  }
}

/* An import reads these as Firkin's own, whatever their letter case and punctuation. */
static gboolean
is_reserved (const char *name)
{
  static const char *const reserved[] = { "plotter", "priority", "motion", "touch", "castsshadow", "", NULL };
  g_autoptr (GString) letters = g_string_new (NULL);
  for (const char *at = name; *at != '\0'; at++)
    if (g_ascii_isalnum (*at) || (guchar) *at > G_MAXINT8)
      g_string_append_c (letters, g_ascii_tolower (*at));
  return g_str_has_prefix (name, "firkin.") || g_strv_contains (reserved, letters->str);
}

static gboolean
is_told_by_its_text (const char *const *choices, int value)
{
  if ((guint) value >= g_strv_length ((GStrv) choices))
    return TRUE;
  return *choices[value] != '\0' && !g_strv_contains (choices + value + 1, choices[value]);
}

/* Whether each would come back from a plain property as it is. */
static gboolean
has_plain_settings (const FkResolved *object)
{
  for (guint i = 0; i < object->placement->settings->len; i++) {
    const FkSetting *setting = fk_list_item (object->placement->settings, i);
    const FkParameter *parameter = fk_object_type_find_parameter (object->type, setting->name);
    if (is_reserved (setting->name)
        || (parameter != NULL && parameter->kind == FK_PARAMETER_CHOICE
            && !is_told_by_its_text ((const char *const *) parameter->choices, setting->value)))
      return FALSE;
  }
  return TRUE;
}

static void
write_properties (FkTmx *tmx, const FkResolved *object)
{
  const FkPlacement *placement = object->placement;
  if (placement->plotter != FK_INHERIT)
    fk_xml_property (tmx->xml, "plotter", "string", fk_plotter_names[placement->plotter]);
  if (placement->priority != FK_INHERIT)
    fk_xml_int_property (tmx->xml, "priority", "int", placement->priority);
  if (placement->motion != FK_INHERIT)
    fk_xml_property (tmx->xml, "motion", "string", fk_motion_names[placement->motion]);

  g_autoptr (GStrvBuilder) said = g_strv_builder_new ();
  g_strv_builder_add_many (said, "name", "x", "y", "plotter", "priority", "motion", NULL);
  if (object->sprite != NULL)
    g_strv_builder_add (said, "mirrored");
  else
    g_strv_builder_add_many (said, "width", "height", NULL);
  if (has_plain_settings (object)) {
    g_strv_builder_add (said, "settings");
    for (guint i = 0; i < placement->settings->len; i++)
      write_setting (tmx, object, fk_list_item (placement->settings, i));
  }
  g_auto (GStrv) except = g_strv_builder_end (said);
  fk_xml_fields (tmx->xml, "firkin.object", placement, (const char *const *) except);
}

static void
write_area (FkXml *xml, FkArea area)
{
  fk_xml_int (xml, "x", area.x);
  fk_xml_int (xml, "y", area.y);
  fk_xml_int (xml, "width", area.width);
  fk_xml_int (xml, "height", area.height);
}

/* Tiled places a picture by its bottom left. */
static void
write_picture (FkTmx *tmx, const FkResolved *object)
{
  guint rest = fk_sprite_rest_frame (object->sprite);
  const FkFrame *frame = fk_list_item (object->sprite->frames, rest);
  const FkPicture *picture = frame->picture;
  gboolean mirrored = object->placement->mirrored;
  int left = mirrored ? object->box.width - frame->x - picture->width : frame->x;
  fk_xml_int (
      tmx->xml, "gid",
      fk_cell (fk_tmx_number (tmx->gids, object->sprite) + rest, mirrored ? FK_FLIP_X : FK_FLIP_NONE));
  write_area (tmx->xml, (FkArea){ object->box.x + left, object->box.y + frame->y + picture->height,
                                  picture->width, picture->height });
}

static void
write_object (FkTmx *tmx, const FkResolved *object)
{
  const FkPlacement *placement = object->placement;
  fk_xml_open (tmx->xml, "object");
  fk_xml_int (tmx->xml, "id", fk_tmx_number (tmx->object_ids, placement));
  if (*placement->name != '\0')
    fk_xml_text (tmx->xml, "name", placement->name);
  /* Every version of Tiled reads this, though 1.9 writes "class". */
  fk_xml_text (tmx->xml, "type", object->type->name);
  if (object->sprite != NULL)
    write_picture (tmx, object);
  else
    write_area (tmx->xml, (FkArea){ placement->x, placement->y, placement->width, placement->height });

  write_properties (tmx, object);
  if (object->sprite == NULL && placement->width == 0 && placement->height == 0) {
    fk_xml_open (tmx->xml, "point");
    fk_xml_close (tmx->xml);
  }
  fk_xml_close (tmx->xml);
}

enum { MARKERS = -1 };

/* Hidden, so that Tiled's picture of the map is the level's own, which has no objects either. */
static void
open_layer (FkTmx *tmx, const char *name)
{
  fk_tmx_open_layer (tmx, "objectgroup", name);
  fk_xml_int (tmx->xml, "visible", FALSE);
  fk_xml_text (tmx->xml, "draworder", "index");
  fk_xml_property (tmx->xml, "firkin.objects", "bool", "true");
}

static void
write_layer (FkTmx *tmx, const char *name, int priority)
{
  guint n_written = 0;
  const GPtrArray *placements = fk_document_list (tmx->document, FK_KIND_PLACEMENT, tmx->level->record.id);
  for (guint i = 0; i < placements->len; i++) {
    FkResolved object = fk_resolve_placement (tmx->document, placements->pdata[i]);
    if ((object.sprite != NULL ? object.priority : MARKERS) != priority)
      continue;
    if (n_written++ == 0)
      open_layer (tmx, name);
    write_object (tmx, &object);
  }
  if (n_written > 0)
    fk_xml_close (tmx->xml);
}

void
fk_tmx_objects (FkTmx *tmx, int first, int end)
{
  for (int priority = first; priority < end; priority++) {
    g_autofree char *name = g_strdup_printf ("Objects %d", priority);
    write_layer (tmx, name, priority);
  }
}

void
fk_tmx_markers (FkTmx *tmx)
{
  write_layer (tmx, "Markers", MARKERS);
}
