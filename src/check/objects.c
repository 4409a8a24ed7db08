/* parameter-range, broken-link and object-outside. */
#include "check/checker.h"
#include "pack/paths.h"

static void
check_range (FkChecker *checker, const FkResolved *object, const char *name, int value, int min, int max)
{
  if (value < min || value > max)
    fk_checker_report_object (checker, FK_CHECK_PARAMETER_RANGE, object,
                              _ ("Object \"%s\" has %d for \"%s\". Give it a value from %d to %d."),
                              fk_object_name (object), value, name, min, max);
}

static void
check_link (FkChecker *checker, const FkResolved *object, const char *name, int id)
{
  const FkPlacement *linked = fk_document_find (checker->document, FK_KIND_PLACEMENT, (FkId) id);
  if (id != 0 && (linked == NULL || linked->record.level != checker->level->record.id))
    fk_checker_report_object (
        checker, FK_CHECK_BROKEN_LINK, object,
        _ ("Object \"%s\" links through \"%s\" to object %d, which is not in this level. "
           "Choose another, or clear the link."),
        fk_object_name (object), name, id);
  else if (id != 0 && checker->placements->len > FK_NONE
           && fk_document_index_of (checker->document, linked) >= FK_NONE)
    fk_checker_report_object (
        checker, FK_CHECK_BROKEN_LINK, object,
        _ ("Object \"%s\" links through \"%s\" to object %d, and a link reaches only the level's first "
           "65,535 objects. Remove some objects, or split the level."),
        fk_object_name (object), name, id);
}

static void
check_path (FkChecker *checker, const FkResolved *object)
{
  g_autoptr (GArray) legs = g_array_new (FALSE, FALSE, sizeof (FkPackLeg));
  fk_pack_path (object, legs);
  if (legs->len > G_MAXUINT16)
    fk_checker_report_object (
        checker, FK_CHECK_PARAMETER_RANGE, object,
        _ ("The path of object \"%s\" has %u straight parts in one round, and the engine follows 65,535. "
           "Remove some of its points."),
        fk_object_name (object), legs->len);
}

/* A pack keeps each number in a word, signed or not, whatever range its parameter allows. */
static void
check_parameter (FkChecker *checker, const FkResolved *object, const FkParameter *parameter)
{
  FkPoint value = fk_resolved_value (object, parameter);
  const char *name = parameter->name;
  switch ((FkParameterKind) parameter->kind) {
  case FK_PARAMETER_INTEGER:
    check_range (checker, object, name, value.x, MAX (parameter->min, G_MININT16),
                 MIN (parameter->max, G_MAXUINT16));
    break;
  case FK_PARAMETER_BOOLEAN:
    check_range (checker, object, name, value.x, FALSE, TRUE);
    break;
  case FK_PARAMETER_CHOICE:
    check_range (checker, object, name, value.x, 0, MAX ((int) g_strv_length (parameter->choices) - 1, 0));
    break;
  case FK_PARAMETER_POINT:
    check_range (checker, object, name, value.x, G_MININT16, G_MAXUINT16);
    check_range (checker, object, name, value.y, G_MININT16, G_MAXUINT16);
    break;
  case FK_PARAMETER_LINK:
    check_link (checker, object, name, value.x);
    break;
  case FK_PARAMETER_FRACTION:
    check_range (checker, object, name, value.x, G_MININT16, G_MAXINT16);
    break;
  case FK_PARAMETER_TILE:
  case FK_PARAMETER_LEVEL:
  case FK_PARAMETER_FAR_LINK:
    if (value.x != 0
        && fk_document_find (checker->document, fk_parameter_refers_to (parameter->kind), (FkId) value.x)
               == NULL)
      fk_checker_report_object (checker, FK_CHECK_BROKEN_LINK, object,
                                _ ("What object \"%s\" has for \"%s\" is gone. Choose another, or clear it."),
                                fk_object_name (object), name);
    break;
  default:
    break;
  }
}

static void
check_object (FkChecker *checker, const FkResolved *object)
{
  /* A motion's range is usually the narrower, and one fault should be one problem. */
  const char *faulty[FK_MOTION_VALUES + 1] = { NULL };
  guint n_faulty = 0;
  for (const FkMotionParameter *read = fk_motion_parameters (object->motion); read->name != NULL; read++) {
    int value = fk_resolved_motion_value (object, read);
    check_range (checker, object, read->name, value, read->min, read->max);
    if (value < read->min || value > read->max)
      faulty[n_faulty++] = read->name;
  }

  if (object->placement != NULL && object->placement->path->len > 0)
    check_path (checker, object);
  check_range (checker, object, "width", object->box.width, 0, G_MAXUINT16);
  check_range (checker, object, "height", object->box.height, 0, G_MAXUINT16);
  for (guint i = 0; object->type != NULL && i < object->type->parameters->len; i++) {
    const FkParameter *parameter = &g_array_index (object->type->parameters, FkParameter, i);
    if (!g_strv_contains (faulty, parameter->name))
      check_parameter (checker, object, parameter);
  }
}

void
fk_check_parameters (FkChecker *checker)
{
  for (guint i = 0; i < checker->placements->len; i++) {
    FkResolved object = fk_resolve_placement (checker->document, checker->placements->pdata[i]);
    check_object (checker, &object);
  }
  if (checker->hero.placement == NULL)
    check_object (checker, &checker->hero);
}

void
fk_check_object_places (FkChecker *checker)
{
  FkArea map = { 0, 0, checker->level->width * FK_TILE_SIZE, checker->level->height * FK_TILE_SIZE };
  for (guint i = 0; i < checker->placements->len; i++) {
    FkResolved object = fk_resolve_placement (checker->document, checker->placements->pdata[i]);
    /* The hero's place is the start, which has its own check. */
    if (object.placement != checker->hero.placement && fk_area_intersect (object.box, map).width == 0)
      fk_checker_report_object (
          checker, FK_CHECK_OBJECT_OUTSIDE, &object,
          _ ("Object \"%s\", at pixel %d,%d, is outside the map. Move it in, or delete it."),
          fk_object_name (&object), object.box.x, object.box.y);
  }
}
