#include "import/reload/cells.h"

#include "import/scene.h"

enum {
  WIDEST_SPACING = 4, /* that is tried, besides the sheet's own */
  FEWEST_CELLS = 4,   /* must move on an unchanged canvas, or the artist has only nudged them */
};

/* What describes the grid of the sheet's picture. */
static const FkSheet *
grid_of (const FkSheet *sheet)
{
  static const FkSheet plain = { .cell_width = FK_TILE_SIZE, .cell_height = FK_TILE_SIZE };
  return fk_sheet_is_joined (sheet) ? &plain : sheet;
}

static FkPoint
origin_of (const FkSheet *sheet)
{
  return (FkPoint){ sheet->margin + sheet->offset_x, sheet->margin + sheet->offset_y };
}

static FkPoint
pitch_of (const FkSheet *sheet)
{
  return (FkPoint){ sheet->cell_width + sheet->spacing, sheet->cell_height + sheet->spacing };
}

/* A grid has only whole cells; other pictures keep what is left over, but for a far margin. */
static int
count_along (const FkSheet *sheet, int length, int pitch)
{
  return sheet->columns > 0 ? MAX (0, (length + sheet->spacing) / pitch)
                            : MAX (1, (length - sheet->margin + pitch - 1) / pitch);
}

FkPoint
fk_sheet_count_cells (const FkSheet *sheet, int width, int height)
{
  sheet = grid_of (sheet);
  return (FkPoint){ count_along (sheet, width - origin_of (sheet).x, pitch_of (sheet).x),
                    count_along (sheet, height - origin_of (sheet).y, pitch_of (sheet).y) };
}

FkPoint
fk_sheet_block (const FkSheet *sheet)
{
  sheet = grid_of (sheet);
  return (FkPoint){ fk_cells_in (sheet->cell_width), fk_cells_in (sheet->cell_height) };
}

static int
pixel_of_cell (int origin, int pitch, int cell)
{
  return (int) MIN (origin + (gint64) cell * pitch, FK_MAX_PICTURE_AREA);
}

FkArea
fk_sheet_cell_area (const FkSheet *sheet, FkPoint cell)
{
  sheet = grid_of (sheet);
  return (FkArea){ pixel_of_cell (origin_of (sheet).x, pitch_of (sheet).x, cell.x),
                   pixel_of_cell (origin_of (sheet).y, pitch_of (sheet).y, cell.y), sheet->cell_width,
                   sheet->cell_height };
}

FkArea
fk_sheet_tile_area (const FkSheet *sheet, FkPoint place)
{
  FkPoint block = fk_sheet_block (sheet);
  FkArea cell = fk_sheet_cell_area (sheet, (FkPoint){ place.x / block.x, place.y / block.y });
  FkArea tile = { cell.x + place.x % block.x * FK_TILE_SIZE, cell.y + place.y % block.y * FK_TILE_SIZE,
                  FK_TILE_SIZE, FK_TILE_SIZE };
  return fk_area_intersect (tile, cell);
}

FkPicture *
fk_sheet_cut_tile (const FkSheet *sheet, const FkPicture *picture, FkPoint place)
{
  g_autoptr (FkPicture) part = fk_picture_crop (picture, fk_sheet_tile_area (sheet, place));
  if (part->width == FK_TILE_SIZE && part->height == FK_TILE_SIZE)
    return g_steal_pointer (&part);
  return fk_picture_crop (part, (FkArea){ 0, 0, FK_TILE_SIZE, FK_TILE_SIZE });
}

static int
modulo (int value, int divisor)
{
  return (value % divisor + divisor) % divisor;
}

/* Where the landmarks put the first cell of the new picture, if its cells were `spacing` apart. */
static guint
vote_on_origin (const FkSheet *sheet, const FkLandmarks *landmarks, int spacing, FkPoint *winner)
{
  g_autoptr (GArray) origins = g_array_sized_new (FALSE, FALSE, sizeof (FkPoint), landmarks->found->len);
  for (guint i = 0; i < landmarks->found->len; i++) {
    const FkLandmark *landmark = &g_array_index (landmarks->found, FkLandmark, i);
    FkPoint within = { modulo (landmark->from.x - origin_of (sheet).x, pitch_of (sheet).x),
                       modulo (landmark->from.y - origin_of (sheet).y, pitch_of (sheet).y) };
    FkPoint origin = { modulo (landmark->from.x - within.x + landmark->move.x, sheet->cell_width + spacing),
                       modulo (landmark->from.y - within.y + landmark->move.y,
                               sheet->cell_height + spacing) };
    g_array_append_val (origins, origin);
  }
  return fk_points_majority (origins, winner);
}

gboolean
fk_landmarks_are_convincing (const FkLandmarks *landmarks, guint n_agreeing)
{
  return n_agreeing > 1 && 8 * n_agreeing >= landmarks->n_sought;
}

gboolean
fk_sheet_follow_grid (FkSheet *sheet, const FkLandmarks *landmarks, gboolean resized)
{
  FkPoint origin = { 0 };
  int spacing = sheet->spacing;
  guint most = vote_on_origin (sheet, landmarks, spacing, &origin);
  for (int other = 0; resized && other <= WIDEST_SPACING; other++) {
    FkPoint winner = { 0 };
    guint votes = vote_on_origin (sheet, landmarks, other, &winner);
    if (votes > most) {
      most = votes;
      origin = winner;
      spacing = other;
    }
  }

  gint64 per_cell = (gint64) sheet->cell_width * sheet->cell_height / (FK_LANDMARK_SIZE * FK_LANDMARK_SIZE);
  gboolean same = spacing == sheet->spacing && origin.x == modulo (origin_of (sheet).x, pitch_of (sheet).x)
                  && origin.y == modulo (origin_of (sheet).y, pitch_of (sheet).y);
  if (same || !fk_landmarks_are_convincing (landmarks, most) || (!resized && most < FEWEST_CELLS * per_cell))
    return FALSE;
  sheet->spacing = spacing;
  sheet->margin = MIN (MIN (origin.x, origin.y), G_MAXINT16);
  sheet->offset_x = origin.x - sheet->margin;
  sheet->offset_y = origin.y - sheet->margin;
  return TRUE;
}
