#include "model/art/surface-transfer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/report.h"
#include "model/art/surfaces.h"
#include "model/render/surfaces.h"

/* Materials or flags. */
typedef struct {
  int n_fixed; /* the play-test goes by the numbers of the first few, whatever their names */
  int count;
  void (*set_name) (FkDocument *document, guint number, const char *name);
} Names;

static const Names materials = { FK_MATERIAL_HURT + 1, FK_N_MATERIALS, fk_surfaces_name_material };
static const Names flags = { 2, FK_N_FLAGS, fk_surfaces_name_flag };

static const char *
nth_name (GStrv names, int number)
{
  return number < (int) g_strv_length (names) ? names[number] : "";
}

/* The number that has the name, or else an unused one, its own if possible, which gets it. */
static int
transfer_name (FkDocument *to, const Names *sort, GStrv theirs, GStrv ours, int number)
{
  const char *name = nth_name (theirs, number);
  if (number < sort->n_fixed || *name == '\0' || g_str_equal (nth_name (ours, number), name))
    return number;

  int unused = -1;
  for (int other = sort->n_fixed; other < sort->count; other++) {
    if (g_str_equal (nth_name (ours, other), name))
      return other;
    if (*nth_name (ours, other) == '\0' && (unused < 0 || other == number))
      unused = other;
  }
  if (unused < 0)
    return number;
  sort->set_name (to, (guint) unused, name);
  return unused;
}

static int
transfer_flags (FkDocument *from, FkDocument *to, FkSurface box)
{
  int bits = 0;
  for (int flag = 0; flag < FK_N_FLAGS; flag++)
    if (box >> FK_SURFACE_FLAGS_SHIFT >> flag & 1)
      bits |= 1 << transfer_name (to, &flags, fk_document_project (from)->flags,
                                  fk_document_project (to)->flags, flag);
  return bits << FK_SURFACE_FLAGS_SHIFT;
}

static gboolean
has_heights_of (const FkProfile *profile, const FkProfile *other)
{
  return profile != NULL
         && memcmp (profile->heights->data, other->heights->data, FK_TILE_SIZE * sizeof (int)) == 0;
}

static int
transfer_profile (FkDocument *from, FkDocument *to, int number, GError **error)
{
  const FkProfile *wanted = fk_profile_find (from, number);
  if (wanted == NULL || has_heights_of (fk_profile_find (to, number), wanted))
    return number;

  gboolean taken[FK_N_PROFILES] = { 0 };
  const GPtrArray *profiles = fk_document_list (to, FK_KIND_PROFILE, 0);
  for (guint i = 0; i < profiles->len; i++) {
    const FkProfile *profile = profiles->pdata[i];
    if (has_heights_of (profile, wanted))
      return profile->number;
    taken[profile->number] = TRUE;
  }
  if (profiles->len == FK_N_PROFILES) {
    fk_fail (error, FK_ERROR_LIMIT,
             _ ("That needs another height profile, and the project has all %d. Remove unused tiles first."),
             FK_N_PROFILES);
    return number;
  }

  while (taken[number])
    number = (number + 1) % FK_N_PROFILES;
  FkProfile *added = fk_record_copy (wanted);
  added->record.id = 0;
  added->number = number;
  fk_document_add (to, added);
  return number;
}

FkSurface
fk_transfer_surface (FkDocument *from, FkDocument *to, FkSurface surface, GError **error)
{
  int material = transfer_name (to, &materials, fk_document_project (from)->materials,
                                fk_document_project (to)->materials, fk_surface_material (surface));
  int word = (surface & ~FK_SURFACE_MATERIAL) | material << FK_SURFACE_MATERIAL_SHIFT;
  if (fk_surface_is_profile (surface))
    word = (word & ~(FK_N_PROFILES - 1)) | transfer_profile (from, to, fk_surface_profile (surface), error);
  else if (!fk_surface_is_slope (surface))
    word = (word & ~FK_SURFACE_FLAGS) | transfer_flags (from, to, surface);
  return (FkSurface) word;
}
