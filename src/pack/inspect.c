#include "pack/inspect.h"

#include "engine/format.h"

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
