#include "pack/sharing.h"

#include <glib/gi18n.h>

enum {
  FLOPPY_ART = 512 * 1024, /* what a floppy with two sides has left beside the program and the maps */
  MOST_COMPRESSION = 3,    /* art that is so many times more is for a hard disk, however it is shared */
  RECENT_GROUPS = 64,      /* a level looks no further back, so that thousands of levels stay quick */
};

/* How much larger a bank may be than the art of its smallest level, in eighths of that. */
static const guint wastes[] = { 0, 1, 2, 4, 8, 24 };

/* Art is a sorted array of guint64, each of which stands for as many bytes as a tile takes. */

typedef struct {
  guint first_level;
  GArray *art;
  guint least; /* the size of its smallest level's own */
} Group;

typedef struct {
  const GArray *levels; /* FkBakedLevel */
  GPtrArray *arts;      /* of each */
  guint *shares_with;
  gsize most_waste; /* in bytes, of any level */
} Chooser;

static int
compare_units (gconstpointer a, gconstpointer b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) - (*(const guint64 *) a < *(const guint64 *) b);
}

/* With its masks. */
static gsize
tiles_in_sprite (const FkSprite *sprite)
{
  gsize pixels = 0;
  for (guint i = 0; i < sprite->frames->len; i++) {
    const FkPicture *picture = g_array_index (sprite->frames, FkFrame, i).picture;
    pixels += (gsize) picture->width * (gsize) picture->height;
  }
  return (2 * pixels + FK_TILE_PIXELS - 1) / FK_TILE_PIXELS;
}

static GArray *
art_of (FkDocument *document, const FkBakedLevel *level, const FkBank *bank)
{
  GArray *art = g_array_sized_new (FALSE, FALSE, sizeof (guint64), bank->tiles->len);
  for (guint code = 0; code < bank->tiles->len; code++)
    g_array_append_vals (
        art, &(guint64){ fk_baked_tile_hash (&g_array_index (bank->tiles, FkBakedTile, code)) }, 1);

  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < sprites->len; i++) {
    /* Mirrors take no disk, but a level that has none would pay for them. */
    gsize n_units =
        level->sprites[i] != FK_NEED_NONE ? tiles_in_sprite (sprites->pdata[i]) + level->sprites[i] - 1 : 0;
    for (gsize unit = 0; unit < n_units; unit++)
      g_array_append_vals (art, &(guint64){ (guint64) i << 32 | unit }, 1);
  }
  g_array_sort (art, compare_units);
  return art;
}

/* NULL if it would be larger than `most`. */
static GArray *
unite (const GArray *a, const GArray *b, guint most)
{
  if (MAX (a->len, b->len) > most)
    return NULL;
  g_autoptr (GArray) both = g_array_new (FALSE, FALSE, sizeof (guint64));
  for (guint i = 0, k = 0; i < a->len || k < b->len;) {
    if (both->len + MAX (a->len - i, b->len - k) > most)
      return NULL;
    int order = i == a->len ? 1
                : k == b->len
                    ? -1
                    : compare_units (&g_array_index (a, guint64, i), &g_array_index (b, guint64, k));
    g_array_append_vals (both, order <= 0 ? &g_array_index (a, guint64, i) : &g_array_index (b, guint64, k),
                         1);
    i += order <= 0;
    k += order >= 0;
  }
  return g_steal_pointer (&both);
}

static const FkFit *
fit_of (const Chooser *self, guint level)
{
  return &g_array_index (self->levels, FkBakedLevel, level).fit;
}

/* The group must already have half of the level's art, or the level half of the group's. */
static gboolean
join (const Chooser *self, Group *group, guint level, guint waste)
{
  const GArray *own = self->arts->pdata[level];
  const FkFit *fit = fit_of (self, level);
  const FkFit *groups = fit_of (self, group->first_level);
  if (fit->backdrop != groups->backdrop || !fk_fits_number_alike (fit, groups))
    return FALSE;
  guint least = MIN (group->least, own->len);
  guint most =
      MIN (least + least * waste / 8, group->art->len + own->len - MIN (group->art->len, own->len) / 2);
  GArray *both = unite (group->art, own, most);
  if (both == NULL)
    return FALSE;
  g_array_unref (group->art);
  *group = (Group){ group->first_level, both, least };
  return TRUE;
}

static guint
place (const Chooser *self, GArray *groups, guint level, guint waste)
{
  for (guint i = groups->len - MIN (groups->len, RECENT_GROUPS); i < groups->len; i++)
    if (join (self, &g_array_index (groups, Group, i), level, waste))
      return g_array_index (groups, Group, i).first_level;
  GArray *own = self->arts->pdata[level];
  g_array_append_vals (groups, &(Group){ level, g_array_ref (own), own->len }, 1);
  return level;
}

/* Returns the bytes that the banks then take. */
static gsize
choose (Chooser *self, guint waste)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (Group));
  for (guint i = 0; i < self->levels->len; i++)
    self->shares_with[i] = place (self, groups, i, waste);

  gsize size = 0;
  self->most_waste = 0;
  for (guint i = 0; i < groups->len; i++) {
    Group *group = &g_array_index (groups, Group, i);
    gsize tile_bytes = (gsize) fit_of (self, group->first_level)->planes * FK_TILE_PIXELS / 8;
    size += group->art->len * tile_bytes;
    self->most_waste = MAX (self->most_waste, (group->art->len - group->least) * tile_bytes);
    g_array_unref (group->art);
  }
  return size;
}

guint *
fk_sharing_choose (FkDocument *document, const FkTarget *target, const FkBanks *banks, FkNotices *notices)
{
  g_autoptr (GPtrArray) arts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint i = 0; i < banks->levels->len; i++)
    g_ptr_array_add (
        arts, art_of (document, &g_array_index (banks->levels, FkBakedLevel, i), banks->banks->pdata[i]));
  Chooser chooser = { banks->levels, arts, g_new (guint, arts->len) };

  gboolean one_side = fk_document_project (document)->single_sided && target->family == FK_FAMILY_ATARI;
  gsize room = one_side ? FLOPPY_ART / 2 : FLOPPY_ART;
  if (choose (&chooser, 0) <= room)
    return chooser.shares_with;

  gsize smallest = choose (&chooser, wastes[G_N_ELEMENTS (wastes) - 1]);
  gsize goal = smallest > MOST_COMPRESSION * room ? G_MAXSIZE : MAX (room, smallest);
  for (const guint *waste = wastes; choose (&chooser, *waste) > goal;)
    waste++;
  if (chooser.most_waste > 0)
    fk_notices_add (notices,
                    _ ("Levels with much art in common share it, to suit a floppy. A level takes up to %u KB "
                       "more memory for that."),
                    (guint) ((chooser.most_waste + 1023) / 1024));
  return chooser.shares_with;
}
