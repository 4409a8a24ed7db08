/* Which events the hero can bring about during an attempt. */
#include "check/cameras.h"
#include "check/game/attempt-private.h"

static gboolean
may_be_anywhere (const FkAttempt *self, const FkActor *actor)
{
  return actor->is_anywhere || self->loses_track
         || (actor->object.motion == FK_MOTION_WAVE && self->moves_camera);
}

static gboolean
comes_within (const FkAttempt *self, const FkActor *actor, int margin)
{
  if (self->reach == NULL || actor->is_hero)
    return FALSE;
  if (may_be_anywhere (self, actor))
    return TRUE;
  return fk_motion_of (&actor->object)->travel == FK_TRAVEL_NONE
             ? fk_reach_touches (self->reach, fk_area_grow (actor->object.box, margin, margin))
             : fk_reach_touches_object (self->reach, &actor->object, margin);
}

/* A touch reaches a pixel beyond what does not collect or hurt. */
gboolean
fk_attempt_touches (const FkAttempt *self, const FkActor *actor)
{
  return comes_within (self, actor, actor->tile != NULL || actor->object.type->touch == FK_TOUCH_NOTHING);
}

static gboolean
shoots (const FkAttempt *self, const FkActor *actor)
{
  if (self->reach == NULL || actor->is_hero || !fk_reach_is_armed (self->reach))
    return FALSE;
  return may_be_anywhere (self, actor)
         || (actor->tile != NULL ? fk_reach_shoots (self->reach, actor->object.box)
                                 : fk_reach_shoots_object (self->reach, &actor->object));
}

static gboolean
bumps (const FkAttempt *self, const FkActor *actor)
{
  if (!fk_attempt_touches (self, actor))
    return FALSE;
  return may_be_anywhere (self, actor) || fk_motion_of (&actor->object)->travel != FK_TRAVEL_NONE
         || fk_reach_bumps (self->reach, actor->object.box);
}

static gboolean
can_happen (const FkAttempt *self, const FkActor *actor, FkEvent event)
{
  if (event == FK_WHEN_START || (actor->object.type == NULL && actor->tile == NULL))
    return TRUE;
  if (actor->flags & (event == FK_WHEN_REACHES ? FK_ACTOR_ABSENT : FK_ACTOR_ABSENT | FK_ACTOR_WAITING))
    return FALSE;

  switch (event) {
  case FK_WHEN_TOUCH:
  case FK_WHEN_FIRE:
  case FK_WHEN_UP:
    return fk_attempt_touches (self, actor);
  case FK_WHEN_ENTER:
  case FK_WHEN_LEAVE:
    return comes_within (self, actor, 0);
  case FK_WHEN_BUMP:
    return bumps (self, actor);
  case FK_WHEN_SHOT:
    return shoots (self, actor);
  case FK_WHEN_DESTROYED:
    return actor->is_hero || (actor->object.type->hit_points > 0 && shoots (self, actor));
  case FK_WHEN_GONE:
    return actor->object.motion == FK_MOTION_WAVE;
  default:
    return TRUE;
  }
}

gboolean
fk_attempt_meets (const FkAttempt *self, FkTrigger *trigger)
{
  return trigger->is_met = trigger->is_met || can_happen (self, trigger->actor, trigger->rule->when);
}

static gboolean
is_brought (const FkAttempt *self, FkId type)
{
  return type == 0
         || g_hash_table_contains (self->brought,
                                   fk_document_find (self->document, FK_KIND_OBJECT_TYPE, type));
}

gboolean
fk_attempt_bring_shots_and_explosions (FkAttempt *self)
{
  gboolean any = FALSE;
  for (guint i = 0; i < self->sources->len; i++) {
    const FkActor *actor = self->sources->pdata[i];
    const FkObjectType *type = actor->object.type;
    if (actor->flags == 0)
      any |= fk_attempt_bring_anywhere (self, type->shot);
    if (!is_brought (self, type->explosion) && can_happen (self, actor, FK_WHEN_DESTROYED))
      any |= fk_attempt_bring_anywhere (self, type->explosion);
  }
  return any;
}
