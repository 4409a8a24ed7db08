/* What an object's shots come to, for the checks. */
#pragma once

#include "model/objects.h"
#include "model/target.h"

typedef struct {
  FkMotion owners_motion;
  FkResolved shot; /* without a type, if it is cut from its owner's sprite */
  int reload;      /* in ticks */
  int flight;      /* the most ticks that a shot lasts */
  int range;       /* and the most pixels that it goes */
  int most_shots;  /* at one time; 0 if it does not fire */
  gboolean passes_walls;
} FkGun;

/* Of a hero, or of any other object. */
FkGun fk_gun_of (FkDocument *document, const FkResolved *owner, FkView view);
/* At one time, of so many enemies with this gun, which do not all fire in the same tick. */
int fk_gun_count_shots (const FkGun *gun, int n_owners);
