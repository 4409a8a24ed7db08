/* The current layer's and level's fields and the project's, or the selected objects'. */
#include <glib/gi18n.h>

#include "editor/art/art-pane.h"
#include "editor/side/field-form.h"
#include "editor/side/pane.h"
#include "editor/side/side.h"
#include "model/effects.h"

static gboolean
is_foreground (FkSession *session)
{
  return fk_session_layer (session)->role == FK_LAYER_FOREGROUND;
}

static gboolean
is_parallax (FkSession *session)
{
  return fk_session_layer (session)->role == FK_LAYER_PARALLAX;
}

static const char *
note_on_parallax (FkSession *session)
{
  FkDocument *document = fk_session_document (session);
  const FkLayer *layer = fk_session_layer (session);
  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, layer->record.level);
  guint n_below = 0;
  for (guint i = 0; layers->pdata[i] != layer; i++)
    n_below += fk_layer_is_shown (layers->pdata[i]);

  if (fk_session_target (session)->parallax_planes == 0)
    return _ ("An Atari scrolls this layer with the map.");
  if (n_below > fk_count_parallax_layers (document, fk_session_level (session)))
    return _ ("It scrolls with the map until you lower it beneath the other kinds of layer.");
  return n_below > 0 ? _ ("It scrolls by the lowest layer's ratios.") : NULL;
}

static const char *
note_on_planes (FkSession *session)
{
  const FkTarget *target = fk_session_target (session);
  if (fk_session_level (session)->planes <= target->max_planes)
    return NULL;
  return target->has_half_brite ? _ ("The Amiga 500 shows five planes, or six with half-brite.")
                                : _ ("An Atari shows four planes.");
}

static const char *
note_on_half_brite (FkSession *session)
{
  const FkLevel *level = fk_session_level (session);
  if (!level->half_brite)
    return NULL;
  if (!fk_session_target (session)->has_half_brite)
    return _ ("An Atari draws shadows with the usual plotter.");
  return fk_count_parallax_layers (fk_session_document (session), level) > 0
             ? _ ("A level with parallax has no half-brite.")
             : NULL;
}

static gboolean
has_box_camera (FkSession *session)
{
  return fk_session_level (session)->camera == FK_CAMERA_BOX;
}

static gboolean
has_constant_camera (FkSession *session)
{
  return fk_session_level (session)->camera == FK_CAMERA_CONSTANT;
}

static gboolean
is_for_atari (FkSession *session)
{
  return fk_session_target (session)->family == FK_FAMILY_ATARI;
}

static const char *const roles[] = { N_ ("Background"), N_ ("Foreground"), N_ ("Guide"), N_ ("Parallax"),
                                     NULL };
static const char *const planes[] = { N_ ("Automatic"), "1", "2", "3", "4", "5", "6", "7", "8", NULL };
static const char *const buffers[] = { N_ ("Automatic"), N_ ("Two"), N_ ("Three"), NULL };
static const char *const st_steps[] = { N_ ("4 pixels"), N_ ("8 pixels"), N_ ("16 pixels"), NULL };
static const char *const cameras[] = { N_ ("Centred"), N_ ("In a box"), N_ ("Constant"), NULL };
static const char *const memories[] = { N_ ("The usual"), N_ ("512 KB"), N_ ("1 MB"), N_ ("2 MB"), NULL };

static const FkFormRow rows[] = {
  { FK_KIND_LAYER, "role", N_ ("Layer role"),
    N_ ("A foreground layer also covers objects; a guide is never exported; parallax scrolls behind the "
        "rest, at its own pace"),
    roles },
  { FK_KIND_LAYER, "priority", N_ ("Covers below"),
    N_ ("The layer covers objects whose priority is below this"), .applies = is_foreground },
  { FK_KIND_LAYER, "ratio_x", N_ ("Ratio X"),
    N_ ("How far it scrolls sideways, in percent of the camera's way"), .applies = is_parallax, .step = 5 },
  { FK_KIND_LAYER, "ratio_y", N_ ("Ratio Y"),
    N_ ("How far it scrolls up and down, in percent of the camera's way"), .applies = is_parallax,
    .step = 5 },
  { FK_KIND_LAYER, .applies = is_parallax, .note = note_on_parallax },

  { FK_KIND_LEVEL, NULL, N_ ("Level") },
  { FK_KIND_LEVEL, "width", N_ ("Size"), N_ ("Resize the level") },
  { FK_KIND_LEVEL, "palette", N_ ("Palette"), N_ ("The palette that colours this level") },
  { FK_KIND_LEVEL, "backdrop", N_ ("Backdrop"), N_ ("The colour that shows where no tile does") },
  { FK_KIND_LEVEL, "start_x", N_ ("Start X"),
    N_ ("The hero's feet, in pixels. Shift+S puts the start at the pointer") },
  { FK_KIND_LEVEL, "start_y", N_ ("Start Y"),
    N_ ("The hero's feet, in pixels. Shift+S puts the start at the pointer") },
  { FK_KIND_LEVEL, NULL, N_ ("Game art"),
    N_ ("The sprites and tiles that only the game brings into this level"), .action = "win.game-art" },

  { FK_KIND_LEVEL, NULL, N_ ("Display") },
  { FK_KIND_LEVEL, "view_width", N_ ("View width"),
    N_ ("In pixels; 0 is all that the target shows, and 304 keeps all eight of an Amiga's sprites"),
    .step = FK_TILE_SIZE },
  { FK_KIND_LEVEL, "view_height", N_ ("View height"), N_ ("In pixels; 0 is all that the target shows"),
    .step = 8 },
  { FK_KIND_LEVEL, "planes", N_ ("Planes"),
    N_ ("Automatic is the fewest that hold the level's colours, but at least four"), planes },
  { FK_KIND_LEVEL, .note = note_on_planes },
  { FK_KIND_LEVEL, "half_brite", N_ ("Half-brite"),
    N_ ("Six planes: colours 32 to 63 are the first 32 at half their brightness, and shadows darken any "
        "colour") },
  { FK_KIND_LEVEL, .note = note_on_half_brite },
  { FK_KIND_LEVEL, "buffers", N_ ("Buffers"),
    N_ ("A third buffer absorbs short overruns; automatic takes one if memory allows"), buffers },
  { FK_KIND_LEVEL, "st_step", N_ ("ST step"),
    N_ ("How finely the plain ST scrolls sideways; finer takes more memory"), st_steps },
  { FK_KIND_LEVEL, "ntsc", N_ ("NTSC"), N_ ("Run at 60 Hz instead of 50") },
  { FK_KIND_LEVEL, "score_line", N_ ("Score line"), N_ ("Show the score and the energy gauge") },
  { FK_KIND_LEVEL, "fades", N_ ("Fade in"), N_ ("Fade in from black when the level starts") },

  { FK_KIND_LEVEL, NULL, N_ ("Camera") },
  { FK_KIND_LEVEL, "camera", N_ ("Follows"), N_ ("How the camera follows the hero in a play-test"), cameras },
  { FK_KIND_LEVEL, "camera_width", N_ ("Box width"),
    N_ ("The pixels in which the hero roams before the camera moves"), .applies = has_box_camera, .step = 8 },
  { FK_KIND_LEVEL, "camera_height", N_ ("Box height"),
    N_ ("The pixels in which the hero roams before the camera moves"), .applies = has_box_camera, .step = 8 },
  { FK_KIND_LEVEL, "camera_speed_x", N_ ("Speed X"), N_ ("In sixteenths of a pixel a tick"),
    .applies = has_constant_camera },
  { FK_KIND_LEVEL, "camera_speed_y", N_ ("Speed Y"), N_ ("In sixteenths of a pixel a tick"),
    .applies = has_constant_camera },

  { FK_KIND_PROJECT, NULL, N_ ("Machine") },
  { FK_KIND_PROJECT, "memory", N_ ("Memory"),
    N_ ("How much the game's machine has. Every level of the project is checked against it"), memories },
  { FK_KIND_PROJECT, "single_sided", N_ ("Single-sided"),
    N_ ("Make disks with one side, which the first STs' drives can read too"), .applies = is_for_atari },
};

static void
choose_page (GtkWidget *pages, GParamSpec *property, FkSession *session)
{
  gboolean shows_objects =
      fk_session_selected_objects (session)->len > 0 && fk_session_tool (session) >= FK_TOOL_OBJECTS;
  gtk_widget_set_visible (gtk_widget_get_first_child (pages), !shows_objects);
  gtk_widget_set_visible (gtk_widget_get_last_child (pages), shows_objects);
}

static void
add_page (GtkWidget *pages, GtkWidget *content)
{
  gtk_widget_add_css_class (content, "properties");
  gtk_box_append (GTK_BOX (pages),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "hexpand", TRUE, NULL));
}

GtkWidget *
fk_properties_pane_new (FkSession *session)
{
  GtkWidget *pages = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  add_page (pages, fk_field_form_new (session, rows, G_N_ELEMENTS (rows)));
  add_page (pages, fk_object_properties_new (session));
  g_signal_connect_object (session, "notify::selected-objects", G_CALLBACK (choose_page), pages,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::tool", G_CALLBACK (choose_page), pages, G_CONNECT_SWAPPED);
  return fk_pane_new (session, _ ("Properties"), NULL, pages);
}
