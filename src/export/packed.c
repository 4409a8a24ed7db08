/* The formats that are built on a pack: the pack itself, a program, and a disk that starts one. */
#include <glib/gi18n.h>

#include "export/delivery.h"
#include "export/names.h"
#include "export/symbols.h"
#include "pack/replay.h"
#include "pack/swarms.h"
#include "program/icon.h"
#include "program/own-files.h"
#include "program/payload.h"
#include "program/player.h"

/* A program that owns its parts. */
typedef FkProgram Parts;

static void
parts_clear (Parts *parts)
{
  g_bytes_unref (parts->pack);
  g_bytes_unref (parts->replay);
  g_clear_pointer ((FkLinked **) &parts->player, fk_linked_free);
  g_clear_pointer (&parts->own_files, fk_file_tree_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, parts_clear)

/* If the packer refuses, the checks say better why, and of every place. */
static gboolean
build_pack (FkDelivery *delivery, Parts *parts, FkBanks **banks, GError **error)
{
  const FkProject *project = fk_document_project (delivery->document);
  parts->ram = project->memory;
  parts->single_sided = project->single_sided;
  parts->compress = delivery->preset->compress;

  g_autoptr (GError) refusal = NULL;
  parts->pack = fk_pack_build_with_banks (delivery->document, &delivery->scope, banks, delivery->job->notices,
                                          &refusal);
  if (parts->pack != NULL)
    return fk_delivery_advance (delivery, 0.5, error);
  if (!fk_delivery_check (delivery, NULL, error))
    return FALSE;
  g_propagate_error (error, g_steal_pointer (&refusal));
  return fk_export_blame (delivery->job, error);
}

static gboolean
compile_replay (const FkDelivery *delivery, Parts *parts, GError **error)
{
  if (*delivery->preset->replay == '\0')
    return TRUE;
  parts->replay = fk_replay_load (delivery->preset->replay, parts->pack, error);
  return parts->replay != NULL
         && (fk_pack_provide_for_swarms (&parts->pack, parts->replay, delivery->document, &delivery->scope,
                                         delivery->job->notices, error)
             || fk_export_blame (delivery->job, error));
}

static gboolean
read_player (const FkDelivery *delivery, Parts *parts, GError **error)
{
  if (*delivery->preset->player == '\0')
    return fk_has_built_in_player (delivery->scope.target, error) || fk_export_blame (delivery->job, error);
  g_autoptr (GFile) file = g_file_new_for_path (delivery->preset->player);
  g_autoptr (GBytes) elf = fk_read_file (file, error);
  if (elf == NULL)
    return FALSE;
  parts->player = fk_linked_from_elf (elf, error);
  return parts->player != NULL || fk_blame_file (error, file);
}

static gboolean
read_own_files (const FkDelivery *delivery, Parts *parts, GError **error)
{
  if (*delivery->preset->files == '\0')
    return TRUE;
  g_autoptr (GFile) place = g_file_new_for_path (delivery->preset->files);
  if (g_file_has_prefix (delivery->place, place)) {
    fk_fail (error, FK_ERROR_INVALID,
             _ ("the output would be among the game's own files. Give those a folder of their own."));
    return fk_blame_file (error, place);
  }
  parts->own_files = fk_own_files_read (place, delivery->scope.target, delivery->own_paths, error);
  return parts->own_files != NULL;
}

static gboolean
check_own_names (const FkDelivery *delivery, const Parts *parts, const FkFileTree *files, GError **error)
{
  gboolean is_floppy = delivery->preset->format == FK_FORMAT_DISK;
  for (guint i = 0; i < files->children->len; i++) {
    const FkFileTree *file = files->children->pdata[i];
    if (fk_file_tree_find (files, file->name) == file
        && !(i > 0 && is_floppy && fk_floppy_reserves (fk_program_floppy (parts), file->name)))
      continue;
    g_autoptr (GFile) place = g_file_new_for_path (delivery->preset->files);
    fk_fail (error, FK_ERROR_INVALID, _ ("the name \"%s\" is needed to start the game. Rename that file."),
             file->name);
    return fk_blame_file (error, place);
  }
  return TRUE;
}

/* `name` is the executable's, or NULL for a floppy's. */
static FkFileTree *
build_program (FkDelivery *delivery, Parts *parts, const char *name, GError **error)
{
  if (!read_player (delivery, parts, error) || !read_own_files (delivery, parts, error)
      || !build_pack (delivery, parts, NULL, error) || !compile_replay (delivery, parts, error)
      || !fk_delivery_check (delivery, parts, error))
    return NULL;
  g_autoptr (FkFileTree) files = fk_program_build (parts, name, NULL);
  return check_own_names (delivery, parts, files, error) ? g_steal_pointer (&files) : NULL;
}

/* Nothing belongs beside a pipe or a device. */
static gboolean
stands_alone (const FkDelivery *delivery)
{
  return g_file_query_file_type (delivery->place, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL;
}

/* They are named after the whole of the pack's name, so that game.fpk leaves a game.h alone. */
static void
deliver_symbols (FkDelivery *delivery, const FkBanks *banks)
{
  g_autoptr (FkSymbolFiles) symbols = fk_symbols_of_banks (delivery->document, banks);
  g_autoptr (GFile) folder = g_file_get_parent (delivery->place);
  g_autofree char *name = g_file_get_basename (delivery->place);
  fk_deliver_symbols (delivery, symbols, folder, name);
}

gboolean
fk_deliver_pack (FkDelivery *delivery, GError **error)
{
  g_auto (Parts) parts = { NULL };
  g_autoptr (FkBanks) banks = NULL;
  if (!build_pack (delivery, &parts, &banks, error) || !fk_delivery_check (delivery, &parts, error))
    return FALSE;
  fk_delivery_add (delivery, parts.compress ? fk_pack_compress (parts.pack) : g_bytes_ref (parts.pack));
  if (!stands_alone (delivery))
    deliver_symbols (delivery, banks);
  return TRUE;
}

/* One that is there already may be the user's own art, and holds its place in the drawer. */
static void
deliver_icon (FkDelivery *delivery)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (delivery->place), FK_ICON_SUFFIX, NULL);
  g_autoptr (GFile) icon = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = fk_icon_build (FK_ICON_TOOL);
  if (!g_file_query_exists (icon, NULL))
    fk_guard_add_side (delivery->guard, icon, bytes, fk_recognise_nothing);
}

static void
deliver_tree (FkDelivery *delivery, GFile *folder, const FkFileTree *node, FkRecogniser recognise)
{
  g_autoptr (GFile) file = g_file_get_child (folder, node->name);
  if (node->bytes != NULL)
    fk_guard_add_side (delivery->guard, file, node->bytes, recognise);
  for (guint i = 0; i < node->children->len; i++)
    deliver_tree (delivery, file, node->children->pdata[i], recognise);
}

/* Nothing marks the copy of a game's own file, so it is known only by the program that lies beside it. */
static void
deliver_own_file (FkDelivery *delivery, GFile *folder, const FkFileTree *node)
{
  g_autoptr (GFile) original = g_file_new_for_path (delivery->preset->files);
  g_autoptr (GFile) copy = g_file_get_child (folder, node->name);
  if (node->bytes == NULL || !fk_is_same_file (original, copy))
    deliver_tree (delivery, folder, node,
                  g_file_query_exists (delivery->place, NULL) ? NULL : fk_recognise_nothing);
}

static void
deliver_levels (FkDelivery *delivery, GFile *folder, const FkFileTree *levels)
{
  deliver_tree (delivery, folder, levels, fk_is_level_file);
  fk_notices_add (delivery->job->notices,
                  _ ("The levels do not fit in memory together, so the program loads them from the folder "
                     "\"%s\". Keep that beside it."),
                  levels->name);
}

gboolean
fk_deliver_program (FkDelivery *delivery, GError **error)
{
  g_auto (Parts) parts = { NULL };
  g_autofree char *name = g_file_get_basename (delivery->place);
  g_autoptr (FkFileTree) files = build_program (delivery, &parts, name, error);
  if (files == NULL)
    return FALSE;
  if (stands_alone (delivery) && files->children->len > 1) {
    fk_fail (error, FK_ERROR_UNSUPPORTED, _ ("the program needs files beside it. Export it into a folder."));
    return fk_blame_file (error, delivery->place);
  }

  g_autoptr (GFile) folder = g_file_get_parent (delivery->place);
  fk_delivery_add (delivery, g_bytes_ref (((const FkFileTree *) files->children->pdata[0])->bytes));
  for (guint i = 1; i < files->children->len; i++) {
    const FkFileTree *node = files->children->pdata[i];
    gboolean is_own = parts.own_files != NULL && fk_file_tree_find (parts.own_files, node->name) != NULL;
    (is_own ? deliver_own_file : deliver_levels) (delivery, folder, node);
  }
  if (fk_target_is_amiga (delivery->scope.target) && !stands_alone (delivery))
    deliver_icon (delivery);
  return TRUE;
}

gboolean
fk_deliver_disk (FkDelivery *delivery, GError **error)
{
  g_auto (Parts) parts = { NULL };
  g_autoptr (FkFileTree) files = build_program (delivery, &parts, NULL, error);
  if (files == NULL)
    return FALSE;
  FkFloppy floppy = fk_program_floppy (&parts);
  if (!fk_floppy_holds (floppy, files, error))
    return fk_export_blame (delivery->job, error);

  const char *name = fk_document_project (delivery->document)->name;
  g_autofree char *label = fk_name_for_file (*name != '\0' ? name : "Firkin");
  fk_delivery_add (delivery, fk_floppy_build (floppy, label, files));
  return TRUE;
}
