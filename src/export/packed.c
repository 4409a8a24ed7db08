/* The formats that are built on a pack: the pack itself, a program, and a disk that starts one. */
#include <glib/gi18n.h>

#include "export/delivery.h"
#include "export/disk.h"
#include "export/icon.h"
#include "export/program.h"
#include "export/symbols.h"
#include "pack/replay.h"
#include "pack/swarms.h"

/* What a program is made of. */
typedef struct {
  GBytes *pack;
  GBytes *replay; /* compiled; or NULL */
  GBytes *player; /* or NULL for Firkin's own */
} Parts;

static void
parts_clear (Parts *parts)
{
  g_bytes_unref (parts->pack);
  g_bytes_unref (parts->replay);
  g_bytes_unref (parts->player);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, parts_clear)

static gboolean
build_pack (FkDelivery *delivery, GBytes **pack, GError **error)
{
  *pack = fk_pack_build (delivery->document, &delivery->scope, delivery->job->notices, error);
  return *pack != NULL ? fk_delivery_advance (delivery, 0.5, error) : fk_export_blame (delivery->job, error);
}

static gboolean
compile_replay (const char *path, Parts *parts, GError **error)
{
  if (*path == '\0')
    return TRUE;
  parts->replay = fk_replay_load (path, parts->pack, error);
  return parts->replay != NULL;
}

static gboolean
read_player (const char *path, Parts *parts, GError **error)
{
  if (*path == '\0')
    return TRUE;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  parts->player = fk_read_file (file, error);
  return parts->player != NULL;
}

static gboolean
gather_parts (FkDelivery *delivery, Parts *parts, GError **error)
{
  return read_player (delivery->preset->player, parts, error) && build_pack (delivery, &parts->pack, error)
         && compile_replay (delivery->preset->replay, parts, error)
         && (parts->replay == NULL
             || fk_pack_provide_for_swarms (&parts->pack, parts->replay, delivery->document, &delivery->scope,
                                            delivery->job->notices, error)
             || fk_export_blame (delivery->job, error));
}

static GBytes *
join_parts (FkDelivery *delivery, const Parts *parts, gboolean compress, GError **error)
{
  g_autoptr (GBytes) pack = compress ? fk_pack_compress (parts->pack) : g_bytes_ref (parts->pack);
  const FkTarget *target = delivery->scope.target;
  GBytes *program = parts->player != NULL
                        ? fk_program_join (target, parts->player, pack, parts->replay, error)
                        : fk_program_build (target, pack, parts->replay, error);
  if (program == NULL && parts->player != NULL) {
    g_autoptr (GFile) player = g_file_new_for_path (delivery->preset->player);
    fk_blame_file (error, player);
  } else if (program == NULL) {
    fk_export_blame (delivery->job, error);
  }
  return program;
}

/* Nothing belongs beside a pipe or a device. */
static gboolean
stands_alone (const FkDelivery *delivery)
{
  return g_file_query_file_type (delivery->place, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL;
}

/* They are named after the whole of the pack's name, so that game.fpk leaves a game.h alone. */
static gboolean
deliver_symbols (FkDelivery *delivery, GError **error)
{
  g_autoptr (FkSymbolFiles) symbols = fk_symbols_of_pack (delivery->document, &delivery->scope, error);
  if (symbols == NULL)
    return fk_export_blame (delivery->job, error);

  g_autoptr (GFile) folder = g_file_get_parent (delivery->place);
  g_autofree char *name = g_file_get_basename (delivery->place);
  fk_deliver_symbols (delivery, symbols, folder, name);
  return TRUE;
}

gboolean
fk_deliver_pack (FkDelivery *delivery, GError **error)
{
  g_autoptr (GBytes) pack = NULL;
  if (!build_pack (delivery, &pack, error))
    return FALSE;
  fk_delivery_add (delivery, delivery->preset->compress ? fk_pack_compress (pack) : g_bytes_ref (pack));
  return stands_alone (delivery) || deliver_symbols (delivery, error);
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

gboolean
fk_deliver_program (FkDelivery *delivery, GError **error)
{
  g_auto (Parts) parts = { NULL };
  if (!gather_parts (delivery, &parts, error))
    return FALSE;
  GBytes *program = join_parts (delivery, &parts, delivery->preset->compress, error);
  if (program == NULL)
    return FALSE;
  fk_delivery_add (delivery, program);
  if (fk_target_is_amiga (delivery->scope.target) && !stands_alone (delivery))
    deliver_icon (delivery);
  return TRUE;
}

static gboolean
refuse_disk (FkDelivery *delivery, gsize size, gsize capacity, GError **error)
{
  guint needed = (guint) ((size + 1023) / 1024);
  guint held = (guint) (capacity / 1024);
  if (delivery->levels->len == 1)
    fk_fail (error, FK_ERROR_LIMIT,
             _ ("Level \"%s\" takes %u KB even when compressed, and a disk holds %u KB. "
                "Make it smaller, or export an executable."),
             ((const FkLevel *) delivery->levels->pdata[0])->name, needed, held);
  else
    fk_fail (error, FK_ERROR_LIMIT,
             _ ("The levels take %u KB even when compressed, and a disk holds %u KB. "
                "Export one level to each disk, or an executable."),
             needed, held);
  return fk_export_blame (delivery->job, error);
}

gboolean
fk_deliver_disk (FkDelivery *delivery, GError **error)
{
  g_auto (Parts) parts = { NULL };
  if (!gather_parts (delivery, &parts, error))
    return FALSE;

  const FkTarget *target = delivery->scope.target;
  gsize capacity = fk_disk_capacity (target);
  g_autoptr (GBytes) program = join_parts (delivery, &parts, delivery->preset->compress, error);
  if (program != NULL && g_bytes_get_size (program) > capacity && !delivery->preset->compress) {
    g_bytes_unref (program);
    program = join_parts (delivery, &parts, TRUE, error);
  }
  if (program == NULL)
    return FALSE;
  if (g_bytes_get_size (program) > capacity)
    return refuse_disk (delivery, g_bytes_get_size (program), capacity, error);

  const char *label = fk_document_project (delivery->document)->name;
  fk_delivery_add (delivery, fk_disk_build (target, label, program));
  return TRUE;
}
