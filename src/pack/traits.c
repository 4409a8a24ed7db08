#include "pack/traits.h"

#include <string.h>

#include "pack/packer.h"

static FkBe16
index_of_type (FkDocument *document, FkId id)
{
  const FkObjectType *type = fk_document_find (document, FK_KIND_OBJECT_TYPE, id);
  return fk_be16 (type != NULL ? fk_document_index_of (document, type) : FK_NONE);
}

FkPackTraits
fk_traits_of (FkDocument *document, const FkObjectType *type)
{
  return (FkPackTraits){ .hit_points = fk_be16 ((guint) type->hit_points),
                         .score = fk_be16 ((guint) type->score),
                         .damage = fk_be16 ((guint) type->damage),
                         .shot = index_of_type (document, type->shot),
                         .aim = fk_be16 ((guint) type->aim),
                         .reload = fk_be16 ((guint) type->reload),
                         .explosion = index_of_type (document, type->explosion) };
}

FkBe16
fk_pack_traits_of (FkDocument *document, const FkObjectType *type, GArray *traits)
{
  FkPackTraits packed = fk_traits_of (document, type);
  if (memcmp (&packed, fk_usual_traits (), sizeof packed) == 0)
    return fk_be16 (0);
  g_array_append_val (traits, packed);
  return fk_be16 (traits->len);
}

/* A game or a rule may spawn any type. */
void
fk_pack_flag_fighting (FkDocument *document, const FkLevel *level, FkPackLevel *record)
{
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++) {
    FkResolved object = fk_resolve_type (document, types->pdata[i]);
    fk_pack_flag_level (record, FK_LEVEL_GUNS, fk_object_has_gun (&object));
    fk_pack_flag_level (record, FK_LEVEL_TARGETS,
                        object.type->hit_points > 0 && object.type->touch != FK_TOUCH_ENEMY
                            && !fk_motion_of (&object)->is_hero);
  }

  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++) {
    const FkPlacement *placement = placements->pdata[i];
    if (placement->motion != FK_INHERIT) {
      FkResolved object = fk_resolve_placement (document, placement);
      fk_pack_flag_level (record, FK_LEVEL_GUNS, fk_object_has_gun (&object));
    }
  }
}
