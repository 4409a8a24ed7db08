#include "check/stretches.h"

typedef struct {
  FkArea places;
  const guint16 *figures;
  int limit;
  guint8 *visited; /* for each place */
  GArray *runs;    /* FkArea, one row high: the stretch so far */
} Search;

static gsize
index_of (const Search *search, int x, int y)
{
  return (gsize) (y - search->places.y) * (gsize) search->places.width + (gsize) (x - search->places.x);
}

static gboolean
is_new (const Search *search, int x, int y)
{
  return fk_area_contains (search->places, x, y) && search->figures[index_of (search, x, y)] > search->limit
         && !search->visited[index_of (search, x, y)];
}

static void
add_run_through (const Search *search, int x, int y)
{
  FkArea run = { x, y, 0, 1 };
  while (is_new (search, run.x - 1, y))
    run.x--;
  while (is_new (search, run.x + run.width, y))
    search->visited[index_of (search, run.x + run.width++, y)] = TRUE;
  g_array_append_val (search->runs, run);
}

static void
flood_from (const Search *search, int x, int y)
{
  g_array_set_size (search->runs, 0);
  add_run_through (search, x, y);
  for (guint i = 0; i < search->runs->len; i++) {
    FkArea run = g_array_index (search->runs, FkArea, i);
    for (int row = run.y - 1; row <= run.y + 1; row += 2)
      for (int column = run.x; column < run.x + run.width; column++)
        if (is_new (search, column, row))
          add_run_through (search, column, row);
  }
}

/* Returns the worst figure, and the bounds of the places that have it. */
static int
find_worst (const Search *search, FkArea *bounds)
{
  int worst = 0;
  FkPoint low = { 0 };
  FkPoint high = { 0 };
  for (guint i = 0; i < search->runs->len; i++) {
    FkArea run = g_array_index (search->runs, FkArea, i);
    for (int x = run.x; x < run.x + run.width; x++) {
      int figure = search->figures[index_of (search, x, run.y)];
      if (figure > worst) {
        worst = figure;
        low = high = (FkPoint){ x, run.y };
      } else if (figure == worst) {
        low = (FkPoint){ MIN (low.x, x), MIN (low.y, run.y) };
        high = (FkPoint){ MAX (high.x, x), MAX (high.y, run.y) };
      }
    }
  }
  *bounds = (FkArea){ low.x, low.y, high.x - low.x + 1, high.y - low.y + 1 };
  return worst;
}

/* Of equally bad places, the middle one has the cause in the middle of its view. */
static FkPoint
worst_place (const Search *search)
{
  FkArea bounds;
  int worst = find_worst (search, &bounds);
  FkPoint middle = { bounds.x + bounds.width / 2, bounds.y + bounds.height / 2 };
  FkPoint nearest = middle;
  int least = G_MAXINT;
  for (guint i = 0; i < search->runs->len; i++) {
    FkArea run = g_array_index (search->runs, FkArea, i);
    for (int x = run.x; x < run.x + run.width && ABS (run.y - middle.y) < least; x++) {
      int distance = ABS (x - middle.x) + ABS (run.y - middle.y);
      if (distance < least && search->figures[index_of (search, x, run.y)] == worst) {
        least = distance;
        nearest = (FkPoint){ x, run.y };
      }
    }
  }
  return nearest;
}

static void
add_dismissed_stretches (const Search *search, const FkChecker *checker, FkCheck check, GArray *cells)
{
  const GPtrArray *dismissals =
      fk_document_list (checker->document, FK_KIND_DISMISSAL, checker->level->record.id);
  for (guint i = 0; i < dismissals->len; i++) {
    const FkDismissal *dismissal = dismissals->pdata[i];
    FkPoint cell = { dismissal->x, dismissal->y };
    if (fk_checker_is_dismissed (checker, check, cell) && is_new (search, cell.x, cell.y)) {
      flood_from (search, cell.x, cell.y);
      g_array_append_val (cells, cell);
    }
  }
}

GArray *
fk_find_stretches (const FkChecker *checker, FkCheck check, const FkCameras *cameras, const guint16 *figures,
                   int limit)
{
  FkArea places = fk_cameras_places (cameras);
  g_autofree guint8 *visited = g_malloc0 ((gsize) places.width * (gsize) places.height);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (FkArea));
  Search search = { .places = places, .figures = figures, .limit = limit, .visited = visited, .runs = runs };

  GArray *cells = g_array_new (FALSE, FALSE, sizeof (FkPoint));
  add_dismissed_stretches (&search, checker, check, cells);
  gsize index = 0;
  for (int y = places.y; y < places.y + places.height; y++)
    for (int x = places.x; x < places.x + places.width; x++, index++)
      if (figures[index] > limit && !visited[index]) {
        flood_from (&search, x, y);
        FkPoint worst = worst_place (&search);
        g_array_append_val (cells, worst);
      }
  return cells;
}
