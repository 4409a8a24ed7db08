/* The camera: the map pixel at the view's top left. */
#pragma once

#include "engine/firkin.h"
#include "engine/stage.h"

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
} FkCamera;

void fk_camera_start (FkCamera *camera, const FkStage *stage);
void fk_camera_place (FkCamera *camera, int x, int y);
void fk_camera_centre_on (FkCamera *camera, int x, int y);
/* One tick of following the middle of an object, in the level's way. */
void fk_camera_track (FkCamera *camera, const FkObject *object);
