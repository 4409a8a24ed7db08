/* The engine, running on a modelled machine. The picture is decoded from that machine's memory through
 * its copper list or video registers; nothing here knows the document. */
#pragma once

#include <glib.h>

#include "engine/firkin.h"
#include "model/records/project.h"

typedef struct FkPreview FkPreview;

/* `pack` is valid and expanded, and `level` counts from 0 in it. The first step makes the first frame. */
FkPreview *fk_preview_new (GBytes *pack, guint level);
/* The same with a programmer's game, which must outlast it, in place of the standard one. */
FkPreview *fk_preview_new_for_game (GBytes *pack, guint level, FkRam ram, const FkGame *game);
/* Goes on with a new pack, keeping the camera, the clock, the switches, and a playing hero with its counters.
 */
void fk_preview_rebind (FkPreview *self, GBytes *pack, guint level);
/* The machine's memory, which decides the levels' buffers. Once a frame is made, it counts from the next
 * level or pack. */
void fk_preview_set_ram (FkPreview *self, FkRam ram);
void fk_preview_free (FkPreview *self);

typedef struct {
  gboolean objects;
  gboolean wireframe;
  gboolean gradual_wireframe; /* switching it shows only where the screen is redrawn */
  gboolean trails;            /* objects are not restored */
  gboolean timing;            /* each phase's time as a band of colour 0 */
  int forced_object;          /* the index of a placement in its level, or -1 */
  FkPlotter forced_plotter;
} FkPreviewSwitches;

/* These show from the next frame. */
FkPreviewSwitches fk_preview_get_switches (const FkPreview *self);
void fk_preview_set_switches (FkPreview *self, const FkPreviewSwitches *switches);
void fk_preview_move_camera (FkPreview *self, int x, int y);
/* Starts the level afresh with the hero's feet here, as the replay command `start` does. */
void fk_preview_start_play (FkPreview *self, int x, int y);
/* After that, as the replay command `counter` does. */
void fk_preview_set_counter (FkPreview *self, guint counter, int value);
void fk_preview_stop_play (FkPreview *self);

/* Makes one frame. `joy` is the FkJoy bits held, and counts in a play-test. Where a rule has led to another
 * of the pack's levels, the frame is that one's. */
void fk_preview_step (FkPreview *self, guint joy);

/* The rule that fired last in this level. */
typedef struct {
  gboolean has_fired;
  FkKind owner_kind;
  guint owner_index; /* in fk_document_list() */
  guint number;      /* among the owner's rules, from 0 */
  guint32 tick;
} FkFiredRule;

typedef struct {
  int display_width, display_height;
  int view_left, view_top, view_width, view_height;
  int frames_per_second;
  guint level;
  int camera_x, camera_y;
  guint32 tick;
  gboolean playing;
  int hero_x, hero_y; /* its feet */
  gboolean has_won, has_lost;
  int n_counters, counters[FK_MAX_COUNTERS]; /* in the order of fk_counters_of() */
  FkFiredRule last_rule;
  int n_objects;               /* that are running */
  gboolean objects_overflowed; /* in the last frame, an object or a plot found no slot */
  gboolean restoration_overflowed;
  /* The last frame's work in raster lines, estimated, and the lines that a frame may take. */
  double phase_lines[FK_N_PHASES];
  int frame_lines;
} FkPreviewState;

FkPreviewState fk_preview_get_state (const FkPreview *self);

/* What an Atari makes of the memory that the level leaves. */
typedef struct {
  guint n_images, n_preshifted; /* mirrors included */
  guint preshifted_size;
  guint n_turns, wanted_turns; /* of the barrel in each of the STE's buffers; 0 on the ST */
} FkSpending;

FkSpending fk_preview_get_spending (const FkPreview *self);

/* The whole display as 0xFFRRGGBB; `stride` is in pixels. */
void fk_preview_draw (FkPreview *self, guint32 *pixels, int stride);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkPreview, fk_preview_free)
