#include "fuzz/targets.h"

#include <glib/gstdio.h>

#include "import/import.h"
#include "pack/inspect.h"
#include "pack/replay.h"
#include "preview/playback.h"
#include "store/store.h"
#include "store/text.h"
#include "store/validate.h"

static void
check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (*error->message != '\0' && g_utf8_validate (error->message, -1, NULL));
}

static void
check_document (FkDocument *document)
{
  g_autoptr (GError) error = NULL;
  fk_validate (document, NULL, &error);
  g_assert_no_error (error);
}

static gboolean
import_as (GFile *file, GBytes *input)
{
  g_autoptr (FkDocument) document = fk_document_new ();
  g_autoptr (FkDocument) before = fk_document_snapshot (document);
  g_autoptr (GError) error = NULL;
  FkImportOptions options = FK_IMPORT_OPTIONS_INIT;
  options.reduce = TRUE;

  gboolean accepted = fk_import_bytes (document, file, input, &options, NULL, NULL, &error);
  if (accepted) {
    g_assert_no_error (error);
    check_document (document);
    fk_document_undo (document);
  } else {
    check_refusal (error);
  }
  g_assert_true (fk_document_equal (document, before));
  return accepted;
}

/* The content picks the reader, so these targets differ only in their seeds. */
static gboolean
import (GBytes *input)
{
  g_autoptr (GFile) file = g_file_new_for_path ("input");
  return import_as (file, input);
}

/* Tiled's classes are read from a file beside the map, whose name picks the reader. */
static gboolean
import_with_classes (GBytes *input)
{
  static const char text[] =
      "<map class='bat' width='1' height='1' tilewidth='16' tileheight='16'><objectgroup class='bat'>"
      "<object type='bat'/><object type='bat'><properties><property name='hp' value='x'/>"
      "<property name='bag' type='class' propertytype='Bag'/></properties></object></objectgroup></map>";
  const char *start = g_bytes_get_size (input) > 0 ? g_bytes_get_data (input, NULL) : "";
  const char *name = *start == '<'   ? "objecttypes.xml"
                     : *start == '[' ? "objecttypes.json"
                                     : "a.tiled-project";
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "input", NULL);
  g_autoptr (GBytes) map = g_bytes_new_static (text, sizeof text - 1);
  g_assert_true (g_file_set_contents_full (path, start, (gssize) g_bytes_get_size (input),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  gboolean accepted = import_as (file, map);
  g_remove (path);
  g_rmdir (folder);
  return accepted;
}

static gboolean
check_loaded (FkDocument *loaded, const GError *error)
{
  g_autoptr (FkDocument) document = loaded;
  if (document != NULL)
    check_document (document);
  else
    check_refusal (error);
  return document != NULL;
}

static gboolean
load_project (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  FkDocument *document = fk_store_from_bytes (input, &error);
  return check_loaded (document, error);
}

static gboolean
load_text (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = fk_text_from_bytes (input, &error);
  FkDocument *document = text != NULL ? fk_text_parse (text, NULL, &error) : NULL;
  return check_loaded (document, error);
}

static void
draw (FkPreview *preview)
{
  FkPreviewState state = fk_preview_get_state (preview);
  g_autofree guint32 *pixels = g_new (guint32, (gsize) state.display_width * (gsize) state.display_height);
  fk_preview_draw (preview, pixels, state.display_width);
}

/* Scrolls, jumps, shows wireframe and plays. */
static void
preview_level (GBytes *pack, guint level)
{
  g_autoptr (FkPreview) preview = fk_preview_new (pack, level);
  FkPreviewSwitches switches = fk_preview_get_switches (preview);
  for (int frame = 0; frame < 4; frame++) {
    fk_preview_move_camera (preview, frame * frame * frame * 9, frame * frame * 13);
    switches.wireframe = frame == 3;
    fk_preview_set_switches (preview, &switches);
    fk_preview_step (preview, 0);
  }
  fk_preview_start_play (preview, 24, 16);
  for (int frame = 0; frame < 4; frame++)
    fk_preview_step (preview, FK_JOY_RIGHT | FK_JOY_UP | FK_JOY_FIRE);
  draw (preview);
}

static gboolean
preview_pack (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pack = fk_pack_validate (input, &error);
  if (pack == NULL)
    check_refusal (error);
  for (guint level = 0; pack != NULL && level < MIN (fk_pack_n_levels (pack), 2); level++) {
    fk_pack_level_info (pack, level);
    preview_level (pack, level);
  }
  return pack != NULL;
}

/* A replay may rightly take hours, so one with a number past 99 is only compiled. */
static gboolean
is_short (GBytes *replay)
{
  g_autofree char *text = fk_text_from_bytes (replay, NULL);
  return text != NULL && !g_regex_match_simple ("[0-9]{3}", text, 0, 0);
}

static gboolean
play_replay (GBytes *input)
{
  g_autoptr (GFile) file = g_file_new_for_path ("pack/amiga.fpk");
  g_autoptr (GBytes) bytes = fk_read_file (file, NULL);
  g_autoptr (GBytes) pack = fk_pack_validate (bytes, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) replay = fk_replay_compile (input, "input", pack, &error);
  if (replay == NULL) {
    check_refusal (error);
  } else if (is_short (input)) {
    g_autoptr (FkPreview) preview = fk_preview_new (pack, 0);
    g_autofree char *done = fk_preview_play (preview, replay, &(FkPlaybackHooks){ 0 }, &error);
    g_assert_true (done != NULL && g_str_has_prefix (done, "@DONE"));
  }
  return replay != NULL;
}

FuzzTarget
fuzz_target_find (const char *name)
{
  static const struct {
    const char *name;
    FuzzTarget run;
  } targets[] = {
    { "iff", import },        { "atari", import },
    { "palette", import },    { "tiled", import },
    { "ldtk", import },       { "project", load_project },
    { "text", load_text },    { "replay", play_replay },
    { "pack", preview_pack }, { "classes", import_with_classes },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    if (g_str_equal (targets[i].name, name))
      return targets[i].run;
  g_error ("there is no fuzz target \"%s\"", name);
}
