#include "model/render/render.h"
#include "check/budget.h"
#include "check/cost/cost-map.h"
#include "cli/cli.h"
#include "export/png.h"
#include "store/store.h"

static gboolean with_objects;
static gboolean wireframe;
static gboolean reduce;
static gboolean with_cost;
static int tick;

/* The level is drawn one row of cells at a time, as the encoder asks for its lines. */
typedef struct {
  FkDocument *document;
  const FkLevel *level;
  FkRenderOptions options;
  int width;
  guint8 *pixels;
  const FkCostMap *cost_map;    /* or NULL */
  guint8 greys[FK_MAX_COLOURS]; /* of each index, under the cost map */
} Band;

/* Under the cost map the art is grey, and each heat has its own run of the palette. */
enum { N_GREYS = FK_MAX_COLOURS / FK_N_HEATS };

static void
make_heat_palette (Band *band, FkColour *colours)
{
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    band->greys[i] = (guint8) (fk_colour_luma (colours[i]) * (N_GREYS - 1) / fk_colour_luma (0xffffff));
  for (int i = 0; i < FK_MAX_COLOURS; i++) {
    FkColour half_grey = (FkColour) (i % N_GREYS * 0x7f / (N_GREYS - 1)) * 0x010101;
    colours[i] = (fk_heat_colour (i / N_GREYS) >> 1 & 0x7f7f7f) + half_grey;
  }
}

static void
heat_band (const Band *band, int row)
{
  for (int column = 0; column < band->level->width; column++) {
    int heat = fk_cost_heat (fk_cost_map_share (band->cost_map, (FkPoint){ column, row }));
    for (int y = 0; y < FK_TILE_SIZE; y++) {
      guint8 *pixels = band->pixels + (gsize) (y * band->width + column * FK_TILE_SIZE);
      for (int x = 0; x < FK_TILE_SIZE; x++)
        pixels[x] = (guint8) (heat * N_GREYS + band->greys[pixels[x]]);
    }
  }
}

static const guint8 *
draw_line (int y, gpointer data)
{
  Band *band = data;
  if (y % FK_TILE_SIZE == 0) {
    fk_render (band->document, band->level, &band->options, (FkArea){ 0, y, band->width, FK_TILE_SIZE },
               band->pixels);
    if (band->cost_map != NULL)
      heat_band (band, y / FK_TILE_SIZE);
  }
  return band->pixels + (gsize) (y % FK_TILE_SIZE) * (gsize) band->width;
}

static GBytes *
draw_level (FkDocument *document, const FkLevel *level, const FkFit *fit, const FkCostMap *cost_map)
{
  FkColour colours[FK_MAX_COLOURS];
  fk_render_palette (fit, (guint64) tick, colours);
  FkPngPalette palette = { colours, cost_map != NULL ? FK_MAX_COLOURS : fit->n_colours, FK_PNG_OPAQUE };

  int width = level->width * FK_TILE_SIZE;
  g_autoptr (GArray) plots = with_objects ? fk_render_plots_at_rest (document, level) : NULL;
  g_autofree guint8 *pixels = g_malloc ((gsize) width * FK_TILE_SIZE);
  FkRenderOptions options = { .fit = fit, .tick = (guint64) tick, .wireframe = wireframe, .plots = plots };
  Band band = { document, level, options, width, pixels, cost_map };
  if (cost_map != NULL)
    make_heat_palette (&band, colours);
  return fk_png_encode_indexed (width, level->height * FK_TILE_SIZE, &palette, draw_line, &band);
}

static FkCostMap *
map_cost (FkDocument *document, const FkLevel *level, const FkTarget *target, GError **error)
{
  g_autoptr (FkBudget) budget = fk_budget_of_document (document, target, 0, error);
  if (budget == NULL)
    return NULL;
  g_autoptr (FkStacks) stacks = fk_stacks_for_target (document, level, target);
  return fk_cost_map_new (document, stacks, target,
                          fk_budget_find_level (budget, level->record.id)->n_buffers, NULL);
}

static gboolean
run (const FkInvocation *call, GError **error)
{
  if (tick < 0)
    return fk_cli_misuse (error, _ ("--tick counts from 0."));
  if (reduce && call->target == NULL)
    return fk_cli_misuse (error, _ ("--reduce needs a --target to reduce the colours for."));

  g_autoptr (FkDocument) document = fk_store_load (call->input, NULL, error);
  const FkLevel *level = document != NULL ? fk_cli_level (call, document, error) : NULL;
  if (level == NULL)
    return FALSE;

  FkFit fit;
  if (call->target == NULL)
    fk_fit_source (document, level, &fit);
  else if (!fk_fit_level (document, level, call->target, reduce, &fit, call->notices, error))
    return fk_blame_file (error, call->input);

  g_autoptr (FkCostMap) cost_map =
      with_cost ? map_cost (document, level, fk_cli_target (call, document), error) : NULL;
  if (with_cost && cost_map == NULL)
    return fk_blame_file (error, call->input);

  g_autoptr (GBytes) png = draw_level (document, level, &fit, cost_map);
  g_autoptr (FkGuard) guard = fk_cli_guard (call, document);
  fk_guard_add_main (guard, call->output, png, NULL);
  return fk_guard_commit (guard, error);
}

static const GOptionEntry options[] = {
  { "objects", 0, 0, G_OPTION_ARG_NONE, &with_objects, N_ ("Draw the objects too, at rest") },
  { "wireframe", 0, 0, G_OPTION_ARG_NONE, &wireframe, N_ ("Draw the surfaces instead of the art") },
  { "cost", 0, 0, G_OPTION_ARG_NONE, &with_cost,
    N_ ("Tint each place by its frame's cost; red drops frames") },
  { "reduce", 0, 0, G_OPTION_ARG_NONE, &reduce, N_ ("Reduce the colours if the target has too few") },
  { "tick", 0, 0, G_OPTION_ARG_INT, &tick, N_ ("Show animations and colour cycling at this tick"), N_ ("N") },
  G_OPTION_ENTRY_NULL,
};

const FkSubcommand fk_command_render = {
  .name = "render",
  .input = N_ ("PROJECT"),
  .usage = N_ ("-o OUT.png"),
  .summary = N_ ("Draw a whole level as a PNG"),
  .details = N_ ("The picture is indexed, and in the source colours unless a target is named."),
  .shared_options = FK_CLI_OUTPUT | FK_CLI_LEVEL | FK_CLI_TARGET,
  .options = options,
  .run = run,
};
