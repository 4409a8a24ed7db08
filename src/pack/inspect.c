#include "pack/inspect.h"

#include "engine/game-format.h"
#include "model/rules/counters.h"

static const FkPackHead *
head_of (GBytes *pack)
{
  return g_bytes_get_data (pack, NULL);
}

static const char *
name_in (const FkPackHead *pack, FkBe32 name)
{
  return (const char *) pack + fk_u32 (name);
}

const FkTarget *
fk_pack_target (GBytes *pack)
{
  return fk_target_get (fk_u16 (head_of (pack)->target));
}

guint
fk_pack_n_levels (GBytes *pack)
{
  return fk_u32 (head_of (pack)->levels.count);
}

int
fk_pack_find_level (GBytes *pack, const char *name)
{
  for (guint i = 0; i < fk_pack_n_levels (pack); i++)
    if (g_str_equal (name_in (head_of (pack), fk_pack_level (head_of (pack), (guint16) i)->name), name))
      return (int) i;
  guint64 number = 0;
  return g_ascii_string_to_unsigned (name, 10, 1, fk_pack_n_levels (pack), &number, NULL) ? (int) number - 1
                                                                                          : -1;
}

int
fk_pack_find_type (GBytes *pack, const char *name)
{
  for (guint i = 0; i < fk_u32 (head_of (pack)->types.count); i++)
    if (g_str_equal (name_in (head_of (pack), fk_pack_type (head_of (pack), (guint16) i)->name), name))
      return (int) i;
  return -1;
}

int
fk_pack_find_counter (GBytes *bytes, const char *name)
{
  const FkPackHead *pack = head_of (bytes);
  const FkPackLevel *level = fk_pack_level (pack, 0);
  const guint8 *section = fk_section_in_place (pack, level->section);
  const FkPackGame *game =
      fk_level_has (level, FK_LEVEL_GAME) ? (gconstpointer) (section + fk_game_offset (pack, level)) : NULL;
  for (guint i = 0; game != NULL && i < fk_u32 (game->counters.count); i++) {
    const FkPackCounter *counter = (const FkPackCounter *) fk_table_in (section, &game->counters) + i;
    if (g_ascii_strcasecmp ((const char *) fk_table_in (section, &game->texts) + fk_u16 (counter->name), name)
        == 0)
      return (int) i;
  }
  return fk_counter_find_standard (name);
}

guint
fk_pack_starting_level (GBytes *pack)
{
  return fk_pack_first_level (head_of (pack));
}

FkPackLevelInfo
fk_pack_level_info (GBytes *bytes, guint index)
{
  const FkPackHead *pack = head_of (bytes);
  const FkPackLevel *level = fk_pack_level (pack, (guint16) index);
  const FkPackBank *bank = fk_pack_bank (pack, level->bank);

  return (FkPackLevelInfo){
    .name = name_in (pack, level->name),
    .width = fk_u16 (level->width),
    .height = fk_u16 (level->height),
    .planes = fk_u16 (bank->planes),
    .n_tiles = fk_s32 (bank->tiles.count),
    .n_animations = fk_s32 (bank->animations.count),
    .n_frames = fk_s32 (bank->frames.count) - 1, /* without the stand-in's */
    .n_objects = fk_s32 (level->objects.count),
  };
}
