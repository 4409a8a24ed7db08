/* How a game reads its level's rules, texts and names. */
#include "engine/engine.h"

FK_RARE const FkPackGame *
fk_level_game (const FkWorld *world)
{
  const FkStage *stage = world->stage;
  if (!fk_stage_has (stage, FK_LEVEL_GAME))
    return NULL;
  return (const void *) (stage->level_data + fk_game_offset (stage->setup.pack, stage->level));
}

void *
fk_level_table (const FkWorld *world, const FkPackTable *table)
{
  return world->stage->level_data + fk_u32 (table->offset);
}

FK_RARE const char *
fk_level_text (const FkWorld *world, uint32_t text)
{
  const FkPackGame *game = text != 0 ? fk_level_game (world) : NULL;
  return game != NULL && text < fk_u32 (game->texts.count)
             ? (const char *) fk_level_table (world, &game->texts) + text
             : "";
}

const char *
fk_object_text (const FkObject *object, int parameter)
{
  return fk_level_text (fk_slot_of (object)->world, (uint16_t) fk_object_value (object, parameter));
}

const char *
fk_placement_name (const FkWorld *world, int32_t index)
{
  const FkPackGame *game = fk_level_game (world);
  const FkPackName *names = game != NULL ? fk_level_table (world, &game->names) : NULL;
  for (uint32_t first = 0, end = game != NULL ? fk_u32 (game->names.count) : 0; first < end;) {
    uint32_t middle = (first + end) / 2;
    if (fk_s32 (names[middle].object) == index)
      return fk_level_text (world, fk_u32 (names[middle].text));
    if (fk_s32 (names[middle].object) < index)
      first = middle + 1;
    else
      end = middle;
  }
  return "";
}
