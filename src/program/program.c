#include "program/program.h"

#include <string.h>

#include "engine/payload.h"
#include "pack/inspect.h"
#include "pack/pack.h"
#include "program/executable.h"
#include "program/payload.h"
#include "program/player.h"

static const FkLinked *
player_of (const FkProgram *self)
{
  return self->player != NULL ? self->player : fk_built_in_player (fk_pack_target (self->pack));
}

static FkFootprint
footprint_with (const FkProgram *self, gsize payload_size)
{
  return fk_footprint (fk_pack_target (self->pack), self->ram, player_of (self), payload_size);
}

FkFootprint
fk_program_footprint (const FkProgram *self)
{
  return footprint_with (self, fk_payload_size_for_disk (self->pack, self->replay));
}

void
fk_program_plan (const FkProgram *self, guint level, FkPlan *plan)
{
  FkFootprint footprint = fk_program_footprint (self);
  fk_plan_within (plan, g_bytes_get_data (self->pack, NULL), (guint16) level, FK_SECTIONS_ON_DISK,
                  FK_ALL_EXTRAS, fk_footprint_room (&footprint));
}

FkFloppy
fk_program_floppy (const FkProgram *self)
{
  return fk_floppy_for (fk_pack_target (self->pack), self->single_sided);
}

static gsize
rest_of (const FkPlan *plan, const FkFootprint *footprint)
{
  FkRoom room = fk_footprint_room (footprint);
  return fk_plan_fits (plan, room) ? room.chip - fk_plan_needs (plan, room).chip : 0;
}

/* Changes the plan for a level on disk to the one for an executable that holds this form of the pack. */
static FkFootprint
plan_held (const FkProgram *self, GBytes *pack, guint level, FkPlan *plan)
{
  FkFootprint footprint = footprint_with (self, fk_payload_size (pack, self->replay));
  FkSectionsHome home = footprint.payload_is_in_chip ? FK_SECTIONS_IN_CHIP : FK_SECTIONS_IN_MEMORY;
  fk_plan_with (plan, g_bytes_get_data (pack, NULL), (guint16) level, home, plan->extras);
  return footprint;
}

/* Whether every level still fits if the executable holds this form of the pack: with all of its extras, and
 * with the room that its pre-shifted images usually need. */
static gboolean
can_hold (const FkProgram *self, GBytes *pack)
{
  FkFootprint on_disk = fk_program_footprint (self);
  for (guint level = 0; level < fk_pack_n_levels (pack); level++) {
    FkPlan plan;
    fk_program_plan (self, level, &plan);
    gsize for_images = MIN (rest_of (&plan, &on_disk),
                            fk_plan_most_preshifted (g_bytes_get_data (pack, NULL), (guint16) level) / 2);
    FkFootprint held = plan_held (self, pack, level, &plan);
    if (!fk_plan_fits (&plan, fk_footprint_room (&held)) || rest_of (&plan, &held) < for_images)
      return FALSE;
  }
  return TRUE;
}

guint32
fk_program_rest (const FkProgram *self, guint level)
{
  FkPlan plan;
  fk_program_plan (self, level, &plan);
  FkFootprint footprint =
      can_hold (self, self->pack) ? plan_held (self, self->pack, level, &plan) : fk_program_footprint (self);
  return (guint32) rest_of (&plan, &footprint);
}

/* A name that has to be changed ends in a hash of itself, so that two programs can share a folder. */
char *
fk_program_levels_folder (const FkTarget *target, const char *name)
{
  enum { ATARI_STEM_LENGTH = 8, HASH_DIGITS = 3 };
  gboolean is_amiga = fk_target_is_amiga (target);
  const char *suffix = is_amiga ? ".levels" : ".LEV";
  int longest = is_amiga ? FK_LONGEST_FILE_NAME - (int) strlen (suffix) : ATARI_STEM_LENGTH;

  g_autofree char *stem = is_amiga ? g_strdup (name) : g_ascii_strup (name, -1);
  if (!is_amiga && strrchr (stem, '.') > stem)
    *strrchr (stem, '.') = '\0';
  g_autofree char *plain = g_strcanon (g_strdup (stem), G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-", '_');
  if (g_str_equal (plain, stem) && strlen (stem) <= (gsize) longest)
    return g_strconcat (stem, suffix, NULL);
  return g_strdup_printf ("%.*s%0*X%s", longest - HASH_DIGITS, plain, HASH_DIGITS,
                          g_str_hash (stem) % (1U << 4 * HASH_DIGITS), suffix);
}

static FkFileTree *
build (const FkProgram *self, const char *name, GBytes *pack, gboolean holds_levels)
{
  const FkTarget *target = fk_pack_target (pack);
  g_autofree char *folder_name = fk_program_levels_folder (target, name);
  g_autoptr (FkFileTree) levels = fk_file_tree_new (folder_name, NULL);
  g_autoptr (GBytes) payload = holds_levels ? fk_payload_build (pack, self->replay)
                                            : fk_payload_build_for_disk (pack, self->replay, levels);
  GBytes *executable =
      (fk_target_is_amiga (target) ? fk_amigados_build : fk_gemdos_build) (player_of (self), payload);

  FkFileTree *files = fk_file_tree_new ("", NULL);
  fk_file_tree_add (files, fk_file_tree_new (name, executable));
  for (guint i = 0; self->own_files != NULL && i < self->own_files->children->len; i++)
    fk_file_tree_add (files, fk_file_tree_ref (self->own_files->children->pdata[i]));
  if (!holds_levels)
    fk_file_tree_add (files, g_steal_pointer (&levels));
  return files;
}

static gsize
size_of_sections (GBytes *pack)
{
  const FkPackHead *head = g_bytes_get_data (pack, NULL);
  return g_bytes_get_size (pack) - fk_u32 (head->head_size);
}

FkFileTree *
fk_program_build (const FkProgram *self, const char *name, gsize *held)
{
  FkFloppy floppy = fk_program_floppy (self);
  gboolean is_for_floppy = name == NULL;
  name = is_for_floppy ? fk_floppy_program_name (floppy) : name;

  g_autoptr (GBytes) pack = g_bytes_ref (self->pack);
  g_autoptr (FkFileTree) files =
      !self->compress && can_hold (self, pack) ? build (self, name, pack, TRUE) : NULL;
  gboolean holds_levels = TRUE;
  if (files == NULL || (is_for_floppy && !fk_floppy_holds (floppy, files, NULL))) {
    g_clear_pointer (&files, fk_file_tree_unref);
    g_bytes_unref (pack);
    pack = fk_pack_compress (self->pack);
    holds_levels = can_hold (self, pack);
    files = build (self, name, pack, holds_levels);
  }
  if (held != NULL)
    *held = holds_levels ? size_of_sections (pack) : 0;
  return g_steal_pointer (&files);
}
