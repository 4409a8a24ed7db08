#include "program/player.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/report.h"
#include "program/players.h"

static gpointer
load_player (gpointer data)
{
  const FkTarget *target = data;
  g_autofree char *path = g_strdup_printf ("/org/firkin/Firkin/players/%s.elf",
                                           fk_target_is_amiga (target) ? "amiga" : target->name);
  g_autoptr (GBytes) elf =
      g_resource_lookup_data (fk_players_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  FkLinked *player = elf != NULL ? fk_linked_from_elf (elf, NULL) : NULL;
  return player != NULL ? player : fk_linked_new ();
}

const FkLinked *
fk_built_in_player (const FkTarget *target)
{
  static GOnce players[FK_N_TARGETS];
  return g_once (&players[target->id], load_player, (gpointer) target);
}

gboolean
fk_has_built_in_player (const FkTarget *target, GError **error)
{
  return fk_built_in_player (target)->segments[FK_SEGMENT_TEXT].size > 0
         || fk_fail (error, FK_ERROR_UNSUPPORTED,
                     _ ("This Firkin was built without its players. Build it again with m68k-linux-gnu-gcc "
                        "installed, or export a pack."));
}
