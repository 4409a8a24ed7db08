#include "program/floppy.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "program/fat.h"
#include "program/icon.h"
#include "program/ofs.h"

FkFloppy
fk_floppy_for (const FkTarget *target, gboolean single_sided)
{
  if (fk_target_is_amiga (target))
    return FK_FLOPPY_AMIGA;
  return single_sided ? FK_FLOPPY_ATARI_SINGLE_SIDED : FK_FLOPPY_ATARI;
}

const char *
fk_floppy_program_name (FkFloppy floppy)
{
  return floppy == FK_FLOPPY_AMIGA ? FK_OFS_PROGRAM : "GAME.PRG";
}

gboolean
fk_floppy_reserves (FkFloppy floppy, const char *name)
{
  static const char *const amiga_names[] = { "s", "disk" FK_ICON_SUFFIX, FK_OFS_PROGRAM FK_ICON_SUFFIX,
                                             NULL };
  g_autofree char *small = g_ascii_strdown (name, -1);
  return floppy == FK_FLOPPY_AMIGA ? g_strv_contains (amiga_names, small) : g_str_has_suffix (small, ".prg");
}

static guint
sides_of (FkFloppy floppy)
{
  return floppy == FK_FLOPPY_ATARI_SINGLE_SIDED ? 1 : 2;
}

gsize
fk_floppy_capacity (FkFloppy floppy)
{
  return floppy == FK_FLOPPY_AMIGA ? fk_ofs_capacity () : fk_fat_capacity (sides_of (floppy));
}

gsize
fk_floppy_space (FkFloppy floppy, const FkFileTree *files)
{
  return floppy == FK_FLOPPY_AMIGA ? fk_ofs_space (files) : fk_fat_space (files);
}

gboolean
fk_floppy_holds (FkFloppy floppy, const FkFileTree *files, GError **error)
{
  gsize space = fk_floppy_space (floppy, files);
  gsize capacity = fk_floppy_capacity (floppy);
  return space <= capacity
         || fk_fail (
             error, FK_ERROR_LIMIT,
             floppy == FK_FLOPPY_ATARI_SINGLE_SIDED
                 ? _ ("The game takes %u KB even when compressed, and a single-sided disk holds %u KB. "
                      "Use double-sided disks, or export an executable for a hard disk.")
                 : _ ("The game takes %u KB even when compressed, and a disk holds %u KB. "
                      "Export fewer or smaller levels, or an executable for a hard disk."),
             (guint) ((space + 1023) / 1024), (guint) (capacity / 1024));
}

GBytes *
fk_floppy_build (FkFloppy floppy, const char *label, const FkFileTree *files)
{
  g_assert (fk_floppy_holds (floppy, files, NULL));
  return floppy == FK_FLOPPY_AMIGA ? fk_ofs_build (label, files)
                                   : fk_fat_build (sides_of (floppy), label, files);
}
