#include "import/import.h"

#include "base/files.h"
#include "import/builder/build.h"
#include "import/project.h"
#include "import/readers.h"
#include "import/sources.h"
#include "import/values.h"
#include "model/paint/layers.h"
#include "store/store.h"

/* Looks only at line ends and ASCII that prints, which passes over byte-order marks and the zeros of UTF-16.
 * JSON is known even behind comments, so that its refusal can name them. */
FkSyntax
fk_guess_syntax (GBytes *bytes)
{
  static const char xml[] = "^<(\\?xml|!--|!DOCTYPE|map|tileset|template)";
  static const char json[] = "^(?>\n|//.*|/\\*(?s:.*?)\\*/)*\\{\n?(\"[A-Za-z_$]|/[/*])";
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  char start[256] = { 0 };
  for (gsize i = 0, length = 0; i < size && length + 1 < sizeof start; i++)
    if (g_ascii_isgraph (data[i]) || (data[i] == '\n' && length > 0 && start[length - 1] != '\n'))
      start[length++] = data[i];
    else if (!g_ascii_isspace (data[i]) && data[i] != '\0' && i >= 3)
      break;

  if (g_regex_match_simple (xml, start, 0, 0))
    return FK_SYNTAX_XML;
  return g_regex_match_simple (json, start, 0, 0) ? FK_SYNTAX_JSON : FK_SYNTAX_OTHER;
}

static gboolean
read_scene (FkImportScene *scene, GFile *file, GBytes *bytes, GError **error)
{
  if (scene->options->level != NULL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("one level can be chosen only from a Firkin project."));

  FkSyntax syntax = fk_guess_syntax (bytes);
  if (syntax == FK_SYNTAX_OTHER)
    return fk_read_picture (scene, file, bytes, error);

  scene->source = FK_SOURCE_MAP;
  if (scene->options->margin + scene->options->spacing + scene->options->cell_width > 0)
    fk_notices_add (scene->notices,
                    _ ("A map gives its own cell size, margin and spacing, so those were used."));
  if (syntax == FK_SYNTAX_XML)
    return fk_read_tiled_xml (scene, file, bytes, error);

  g_autoptr (JsonObject) root = fk_json_parse (bytes, error);
  if (root == NULL)
    return FALSE;
  return fk_is_ldtk (root) ? fk_read_ldtk (scene, file, root, error)
                           : fk_read_tiled_json (scene, file, root, error);
}

static FkImportAs
choose_use (const FkImportScene *scene)
{
  if (scene->options->as != FK_IMPORT_AUTO)
    return scene->options->as;
  if (scene->source == FK_SOURCE_PALETTE)
    return FK_IMPORT_PALETTE;
  return scene->levels->len > 0 ? FK_IMPORT_LEVEL : FK_IMPORT_TILES;
}

static gboolean
build_or_abandon (FkImportScene *scene, const GPtrArray *sources, FkDocument *document,
                  FkImportSummary *summary, GError **error)
{
  summary->as = choose_use (scene);
  if (summary->as == FK_IMPORT_LEVEL && scene->levels->len == 0)
    return fk_fail (error, FK_ERROR_INVALID, _ ("it holds no level. Import it as tiles or sprites."));
  if (summary->as != FK_IMPORT_LEVEL) {
    g_ptr_array_set_size (scene->levels, 0);
    if (scene->sheets->len == 0)
      return fk_fail (error, FK_ERROR_INVALID,
                      _ ("it refers to no pictures, so there is nothing to import."));
  }

  fk_document_begin (document, _ ("Import"));
  gboolean built = fk_build (scene, document, summary, error) && fk_layers_check_room (document, 0, error);
  for (guint i = 0; built && i < sources->len; i++)
    fk_sources_add (document, sources->pdata[i]);
  if (built)
    fk_document_commit (document);
  else
    fk_document_abandon (document);
  return built;
}

gboolean
fk_import_bytes (FkDocument *document, GFile *file, GBytes *bytes, const FkImportOptions *options,
                 FkImportSummary *summary, FkNotices *notices, GError **error)
{
  FkImportSummary result = { 0 };
  if (fk_store_is_database (bytes))
    return fk_import_project (document, file, bytes, options, summary != NULL ? summary : &result, notices,
                              error);

  /* What an import that failed would have approximated is of no interest. */
  g_autoptr (FkNotices) pending = fk_notices_new ();
  g_autoptr (FkImportScene) scene = fk_scene_new (file, options, pending);
  g_autoptr (FkReadLog) log = fk_read_log_new ();
  g_ptr_array_add (log->files, g_object_ref (file));
  gboolean done = read_scene (scene, file, bytes, error)
                  && build_or_abandon (scene, log->files, document, &result, error);

  result.source = scene->source;
  result.format = scene->format;
  if (summary != NULL)
    *summary = result;
  for (guint i = 0; done && i < pending->lines->len; i++)
    fk_notices_add (notices, "%s", (const char *) pending->lines->pdata[i]);
  return done || fk_blame_file (error, file);
}

gboolean
fk_import (FkDocument *document, GFile *file, const FkImportOptions *options, FkImportSummary *summary,
           FkNotices *notices, GError **error)
{
  g_autoptr (GBytes) bytes = fk_read_file (file, error);
  if (bytes == NULL && summary != NULL)
    *summary = (FkImportSummary){ 0 };
  return bytes != NULL && fk_import_bytes (document, file, bytes, options, summary, notices, error);
}

/* An import only adds to the end of lists and replaces records, and never touches a level it did not add. */
static void
accept_list (FkDocument *document, FkDocument *trial, FkKind kind, FkId level)
{
  const GPtrArray *list = fk_document_list (trial, kind, level);
  for (guint i = 0; i < list->len; i++) {
    const FkRecord *record = list->pdata[i];
    if (fk_document_find (document, kind, record->id) == NULL)
      fk_document_add (document, fk_record_ref (record));
    else if (level == 0)
      fk_document_replace (document, fk_record_ref (record));
  }
}

void
fk_import_accept (FkDocument *document, FkDocument *trial)
{
  g_autoptr (GPtrArray) owners = fk_document_list_owners (trial);
  fk_document_begin (document, _ ("Import"));
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    accept_list (document, trial, kind, 0);
    for (guint i = 0; fk_schema_of (kind)->in_level && i < owners->len; i++)
      accept_list (document, trial, kind, ((const FkRecord *) owners->pdata[i])->id);
  }
  fk_document_commit (document);
}

/* Takes `phrase`. */
static void
append_count (GString *text, guint count, char *phrase)
{
  if (count > 0)
    g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", phrase);
  g_free (phrase);
}

char *
fk_import_describe (const FkImportSummary *summary)
{
  GString *text = g_string_new (NULL);
  append_count (text, summary->n_levels,
                g_strdup_printf (ngettext ("%u level", "%u levels", summary->n_levels), summary->n_levels));
  append_count (text, summary->n_tiles,
                g_strdup_printf (ngettext ("%u tile", "%u tiles", summary->n_tiles), summary->n_tiles));
  append_count (
      text, summary->n_sprites,
      g_strdup_printf (ngettext ("%u sprite", "%u sprites", summary->n_sprites), summary->n_sprites));
  append_count (
      text, summary->n_objects,
      g_strdup_printf (ngettext ("%u object", "%u objects", summary->n_objects), summary->n_objects));
  append_count (
      text, summary->n_colours,
      g_strdup_printf (ngettext ("%u colour", "%u colours", summary->n_colours), summary->n_colours));
  return g_string_free (text, FALSE);
}

gboolean
fk_import_parse_transparent (const char *text, FkImportOptions *options)
{
  guint64 index = 0;
  FkColour colour = 0;
  options->transparent = FK_TRANSPARENT_OWN;
  options->transparent_colour = FK_NO_COLOUR;
  if (g_ascii_strcasecmp (text, "none") == 0)
    options->transparent = FK_TRANSPARENT_NONE;
  else if (fk_parse_colour (text, &colour))
    options->transparent_colour = (int) colour;
  else if (g_ascii_string_to_unsigned (text, 10, 0, FK_MAX_COLOURS - 1, &index, NULL))
    options->transparent = (int) index;
  else
    return *text == '\0';
  return TRUE;
}
