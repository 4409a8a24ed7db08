/* What each machine shows of a level. engine/target.h has the machines. */
#pragma once

#include "model/records/level.h"

/* The playfield within the display. What lies around it shows colour 0. */
typedef struct {
  int display_width, display_height;
  int left, top, width, height;
  int panel_top, panel_height; /* the panel is as wide as the display; its height is 0 if there is none */
  int ripple;                  /* of its water. The camera stays this far from the map's sides */
  int step;                    /* the camera's x is a multiple of this */
} FkView;

extern const char *const fk_target_names[]; /* NULL-terminated */

/* The one in whose view and colours a level's display effects are laid out, whatever the project's is. */
const FkTarget *fk_effects_target (void);

FkView fk_target_view (const FkTarget *target, const FkLevel *level);
/* The colour as the target shows it: cut to its depth, then widened as its emulator does. */
FkColour fk_target_colour (const FkTarget *target, FkColour colour);
/* What an Amiga's half-brite makes of a colour that it shows. */
FkColour fk_target_half_colour (const FkTarget *target, FkColour shown);
/* Of source colours. It is judged in 12 bits, whatever the Amiga. */
gboolean fk_colour_is_half_of (FkColour dark, FkColour bright);
