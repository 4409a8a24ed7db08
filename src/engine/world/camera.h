/* The camera: the map pixel at the view's top left. */
#pragma once

#include "engine/firkin.h"
#include "engine/stage.h"

/* The positions that the camera may take. */
typedef struct {
  int least_x, most_x, least_y, most_y;
} FkCameraLimits;

typedef struct {
  const FkPackLevel *level;
  int x, y; /* within the map, and x a multiple of the target's step */
  int least_x, most_x, most_y;
  int step_mask;
  int free_x;                 /* where x would be but for that step */
  int fraction_x, fraction_y; /* of a pixel, in sixteenths, that the constant camera has gone further */
  int slack_x, slack_y;       /* half the box in which what it follows may move */
  uint16_t view_width, view_height;
  FkRef followed;

  bool only_follows; /* so none of the rest matters */
  bool is_locked, glides;
  bool follows_x, follows_y;
  FkScroll scroll;
  FkCameraLimits lock; /* the map's own, while it is not locked */
  FkPosition first;    /* where the level started */
} FkCamera;

void fk_camera_start (FkCamera *camera, const FkStage *stage);
void fk_camera_place (FkCamera *camera, int x, int y);
void fk_camera_centre_on (FkCamera *camera, int x, int y);
/* A constant camera's tick. It comes before the objects', so that they can keep their places in the view. */
void fk_camera_advance (FkCamera *camera);
/* One tick of following the middle of an object, in the level's way. */
void fk_camera_track (FkCamera *camera, const FkObject *object);

FK_INLINE bool
fk_camera_sees (const FkCamera *camera, const FkObject *object)
{
  return (unsigned) (object->x + object->width - 1 - camera->x) < camera->view_width + object->width - 1U
         && (unsigned) (object->y + object->height - 1 - camera->y)
                < camera->view_height + object->height - 1U;
}
