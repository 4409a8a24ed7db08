/* Who touches whom. Each group is a list, so an object is compared only with those that it cares about.
 * The lists are made again when they are next needed, after any object has joined or left one. */
#pragma once

#include "engine/world/slot.h"

enum { FK_MAX_CONTACTS = 32 };

/* An object that is in an area. */
typedef struct {
  FkSlot *object, *area;
  bool is_current;
} FkContact;

typedef struct {
  bool is_stale;
  FkSlot *watchers, *carriers;
  FkSlot *groups[FK_N_GROUPS + 1];
  FkContact *contacts_end;
  FkContact contacts[FK_MAX_CONTACTS];
} FkTouches;

void fk_touches_start (FkTouches *touches);
void fk_touches_make_lists (FkWorld *world);
/* Tells the game of this tick's touches, and of who has entered and left an area. */
void fk_touches_report (FkWorld *world);
/* Tells the game that those who have ended have left their areas, before their slots are freed. */
void fk_touches_drop_ended (FkWorld *world);
