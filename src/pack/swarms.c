#include "pack/swarms.h"

#include <glib/gi18n.h>

#include "engine/replay.h"

static gboolean
lacks_sprite (const FkPackHead *pack, FkSwarmed swarmed)
{
  const FkPackBank *bank = fk_pack_bank (pack, fk_pack_level (pack, (guint16) swarmed.level)->bank);
  const FkPackSprite *sprites = fk_table_in (fk_section_in_place (pack, bank->section), &bank->sprites);
  guint sprite = fk_u16 (fk_pack_type (pack, (guint16) swarmed.type)->look.sprite);
  return sprite != FK_NONE && fk_u16 (sprites[sprite].n_frames) == 0;
}

static GArray *
find_lacking (GBytes *pack, GBytes *replay, guint level)
{
  GArray *lacking = g_array_new (FALSE, FALSE, sizeof (FkSwarmed));
  for (const FkReplayCommand *command = g_bytes_get_data (replay, NULL);
       fk_u32 (command->verb) != FK_REPLAY_END; command++) {
    FkSwarmed swarmed = { level, fk_u32 (command->x) };
    if (fk_u32 (command->verb) == FK_REPLAY_LEVEL)
      level = fk_u32 (command->x);
    else if (fk_u32 (command->verb) == FK_REPLAY_SWARM
             && lacks_sprite (g_bytes_get_data (pack, NULL), swarmed))
      g_array_append_val (lacking, swarmed);
  }
  return lacking;
}

gboolean
fk_pack_provide_for_swarms (GBytes **pack, GBytes *replay, FkDocument *document, const FkPackOptions *options,
                            FkNotices *notices, GError **error)
{
  g_autoptr (GArray) lacking = find_lacking (*pack, replay, 0);
  if (lacking->len == 0)
    return TRUE;
  FkPackOptions with_swarms = *options;
  with_swarms.swarmed = lacking;
  g_bytes_unref (*pack);
  *pack = fk_pack_build (document, &with_swarms, notices, error);
  return *pack != NULL;
}

gboolean
fk_pack_check_swarms (GBytes *pack, GBytes *replay, guint level, GError **error)
{
  g_autoptr (GArray) lacking = find_lacking (pack, replay, level);
  if (lacking->len == 0)
    return TRUE;
  const FkPackHead *head = g_bytes_get_data (pack, NULL);
  const FkSwarmed *first = &g_array_index (lacking, FkSwarmed, 0);
  return fk_fail (error, FK_ERROR_NOT_FOUND,
                  _ ("The replay swarms \"%s\" in level \"%s\", which has no such sprite in this pack. "
                     "Preview the project instead, or list the type as the level's game art."),
                  (const char *) head + fk_u32 (fk_pack_type (head, (guint16) first->type)->name),
                  (const char *) head + fk_u32 (fk_pack_level (head, (guint16) first->level)->name));
}
