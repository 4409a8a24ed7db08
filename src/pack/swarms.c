#include "pack/swarms.h"

#include <glib/gi18n.h>

#include "engine/replay.h"

static gboolean
lacks_sprite (const FkPackHead *pack, guint level, guint type)
{
  const FkPackBank *bank = fk_pack_bank (pack, fk_pack_level (pack, (guint16) level)->bank);
  const FkPackSprite *sprites = fk_table_in (fk_section_in_place (pack, bank->section), &bank->sprites);
  guint sprite = fk_u16 (fk_pack_type (pack, (guint16) type)->look.sprite);
  return sprite != FK_NONE && fk_u16 (sprites[sprite].n_frames) == 0;
}

static gboolean
some_level_lacks_sprite (const FkPackHead *pack, guint type)
{
  for (guint level = 0; level < fk_u32 (pack->levels.count); level++)
    if (lacks_sprite (pack, level, type))
      return TRUE;
  return FALSE;
}

/* A game may go to any level by itself, so the replay does not say where a swarm will be. */
gboolean
fk_pack_provide_for_swarms (GBytes **pack, GBytes *replay, FkDocument *document, const FkPackOptions *options,
                            FkNotices *notices, GError **error)
{
  g_autoptr (GArray) types = g_array_new (FALSE, FALSE, sizeof (guint));
  for (const FkReplayCommand *command = g_bytes_get_data (replay, NULL);
       fk_u32 (command->verb) != FK_REPLAY_END; command++) {
    guint type = fk_u32 (command->x);
    if (fk_u32 (command->verb) == FK_REPLAY_SWARM
        && some_level_lacks_sprite (g_bytes_get_data (*pack, NULL), type))
      g_array_append_val (types, type);
  }
  if (types->len == 0)
    return TRUE;

  FkPackOptions with_swarms = *options;
  with_swarms.swarmed = types;
  g_bytes_unref (*pack);
  *pack = fk_pack_build (document, &with_swarms, notices, error);
  return *pack != NULL;
}

gboolean
fk_pack_check_swarms (GBytes *pack, GBytes *replay, guint level, GError **error)
{
  const FkPackHead *head = g_bytes_get_data (pack, NULL);
  for (const FkReplayCommand *command = g_bytes_get_data (replay, NULL);
       fk_u32 (command->verb) != FK_REPLAY_END; command++)
    if (fk_u32 (command->verb) == FK_REPLAY_LEVEL)
      level = fk_u32 (command->x);
    else if (fk_u32 (command->verb) == FK_REPLAY_SWARM && lacks_sprite (head, level, fk_u32 (command->x)))
      return fk_fail (error, FK_ERROR_NOT_FOUND,
                      _ ("The replay swarms \"%s\" in level \"%s\", which has no such sprite in this pack. "
                         "Preview the project instead, or list the type as the level's game art."),
                      (const char *) head + fk_u32 (fk_pack_type (head, (guint16) fk_u32 (command->x))->name),
                      (const char *) head + fk_u32 (fk_pack_level (head, (guint16) level)->name));
  return TRUE;
}
