#include "import/import.h"

#include "cli/cli.h"
#include "import/panel.h"
#include "import/sources.h"
#include "model/paint/panels.h"
#include "store/store.h"

/* FkImportAs as it is spelt, and then the panel, which is no addition to the project's art. */
static const char *const uses[] = { "auto", "level", "tiles", "sprites", "palette", "panel", NULL };
enum { AS_PANEL = FK_IMPORT_PALETTE + 1 };

static gboolean as_panel;
static char *into, *as, *transparent, *cell;
static FkImportOptions options = FK_IMPORT_OPTIONS_INIT;

static const GOptionEntry entries[] = {
  { "into", 0, 0, G_OPTION_ARG_FILENAME, &into, N_ ("Add to this project, instead of making one"),
    N_ ("PROJECT") },
  { "as", 0, 0, G_OPTION_ARG_STRING, &as, N_ ("What to make of it: level, tiles, sprites, palette or panel"),
    /* Translators: a noun: what the file is used as. */
    N_ ("USE") },
  { "transparent", 0, 0, G_OPTION_ARG_STRING, &transparent, N_ ("What is clear: an index, #RRGGBB or none"),
    N_ ("N") },
  { "reduce", 0, 0, G_OPTION_ARG_NONE, &options.reduce,
    N_ ("Approximate colours that the palette cannot take") },
  { "cell", 0, 0, G_OPTION_ARG_STRING, &cell, N_ ("The size of a picture's cells, such as 32 or 16x24"),
    N_ ("SIZE") },
  { "margin", 0, 0, G_OPTION_ARG_INT, &options.margin, N_ ("Pixels before a picture's first cell"),
    N_ ("N") },
  { "spacing", 0, 0, G_OPTION_ARG_INT, &options.spacing, N_ ("Pixels between a picture's cells"), N_ ("N") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
parse_cell (void)
{
  g_auto (GStrv) sides = g_strsplit_set (cell, "xX", 2);
  guint64 width = 0;
  guint64 height = 0;
  if (sides[0] == NULL || !g_ascii_string_to_unsigned (sides[0], 10, 1, FK_MAX_SPRITE_SIZE, &width, NULL)
      || !g_ascii_string_to_unsigned (sides[sides[1] != NULL], 10, 1, FK_MAX_SPRITE_SIZE, &height, NULL))
    return FALSE;
  options.cell_width = (int) width;
  options.cell_height = (int) height;
  return TRUE;
}

static gboolean
check_panel_usage (const FkInvocation *call, GError **error)
{
  if (into == NULL)
    return fk_cli_misuse (error, _ ("a panel belongs to a level. Name its project with --into."));
  if (transparent != NULL || cell != NULL || options.margin != 0 || options.spacing != 0)
    return fk_cli_misuse (
        error, _ ("a panel is taken whole, without --transparent, --cell, --margin or --spacing."));
  return TRUE;
}

static gboolean
check_usage (const FkInvocation *call, GError **error)
{
  int use = as != NULL ? fk_cli_choose ("--as", as, uses, error) : FK_IMPORT_AUTO;
  as_panel = use == AS_PANEL;
  if (use < 0 || (as_panel && !check_panel_usage (call, error)))
    return FALSE;
  options.as = as_panel ? FK_IMPORT_AUTO : (FkImportAs) use;

  if (!as_panel && call->level != NULL && !fk_store_is_named_as_project (call->input))
    return fk_cli_misuse (error, _ ("--level goes only with --as panel, or with a project to take it from."));
  options.level = call->level;
  if (into == NULL && call->output == NULL)
    return fk_cli_misuse (error, _ ("give -o for a new project, or --into to add to one."));
  if (into != NULL && call->target != NULL)
    return fk_cli_misuse (error, _ ("--target is for a new project; one given with --into keeps its own."));
  if (transparent != NULL && !fk_import_parse_transparent (transparent, &options))
    return fk_cli_misuse (error,
                          _ ("--transparent takes an index from 0 to 255, a colour as #RRGGBB, or none."));
  if (cell != NULL && !parse_cell ())
    return fk_cli_misuse (error, _ ("--cell takes a size in pixels, such as 32 or 16x24."));
  if (MIN (options.margin, options.spacing) < 0 || MAX (options.margin, options.spacing) > G_MAXINT16)
    return fk_cli_misuse (error, _ ("--margin and --spacing take a number from 0 to %d."), G_MAXINT16);
  return TRUE;
}

static FkDocument *
new_project (const FkTarget *target)
{
  FkDocument *document = fk_document_new ();
  FkProject *project = fk_record_copy (fk_document_project (document));
  if (target != NULL)
    project->target = (int) target->id;
  fk_document_replace (document, project);
  return document;
}

/* These two return what to print. */

static char *
add_panel (const FkInvocation *call, FkDocument *document, GError **error)
{
  g_autoptr (FkPicture) picture = NULL;
  g_autoptr (GArray) colours = NULL;
  const FkLevel *level = fk_cli_level (call, document, error);
  if (level == NULL
      || !fk_import_panel_read (call->input, options.reduce, &picture, &colours, call->notices, error))
    return NULL;

  char *summary = g_strdup_printf (ngettext ("Panel of level \"%s\": %dx%d, %u colour",
                                             "Panel of level \"%s\": %dx%d, %u colours", colours->len),
                                   level->name, picture->width, picture->height, colours->len);
  fk_level_set_panel (document, level->record.id, picture, colours);
  fk_sources_add (document, call->input);
  return summary;
}

static char *
add_contents (const FkInvocation *call, FkDocument *document, GError **error)
{
  FkImportSummary summary;
  if (!fk_import (document, call->input, &options, &summary, call->notices, error))
    return NULL;
  g_autofree char *counts = fk_import_describe (&summary);
  return g_strdup_printf ("%s: %s", summary.format, counts);
}

static gboolean
run (const FkInvocation *call, GError **error)
{
  if (!check_usage (call, error))
    return FALSE;

  g_autoptr (GFile) project = into != NULL ? fk_cli_file (into) : NULL;
  GFile *place = call->output != NULL ? call->output : project;
  g_autoptr (FkLock) lock = fk_lock_file (place);
  g_autoptr (FkDocument) document =
      into != NULL ? fk_store_load (project, NULL, error) : new_project (call->target);
  g_autofree char *summary =
      document != NULL ? (as_panel ? add_panel : add_contents) (call, document, error) : NULL;
  if (summary == NULL || !fk_cli_save (call, document, place, FK_REPLACE_ANY_PROJECT, error))
    return FALSE;

  g_print ("%s\n", summary);
  return TRUE;
}

const FkSubcommand fk_command_import = {
  .name = "import",
  .input = N_ ("FILE"),
  .usage = N_ ("-o PROJECT | --into PROJECT"),
  .summary = N_ ("Import a map, a picture, a palette or another project"),
  .details =
      N_ ("Reads Tiled and LDtk maps; PNG, IFF, Degas and NEOchrome pictures; GIMP, JASC, RIFF, ACT and hex "
          "palettes. Whatever has to be approximated or left out is listed on standard error."),
  .shared_options = FK_CLI_OPTIONAL_OUTPUT | FK_CLI_LEVEL | FK_CLI_TARGET,
  .options = entries,
  .run = run,
};
