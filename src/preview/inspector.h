/* The barrel as it lies in memory, for looking at. */
#pragma once

#include "preview/preview.h"

typedef enum {
  FK_MARK_SPLIT,    /* the line at which the view starts; the display wraps from the bottom to the top */
  FK_MARK_SLIDE,    /* the column at which the view starts */
  FK_MARK_ENTERING, /* a row or column of tiles drawn in the last frame */
  FK_MARK_RESTORED, /* a rectangle restored in the last frame */
} FkMarkKind;

typedef struct {
  FkMarkKind kind;
  int x, y, width, height;
} FkMark;

typedef struct {
  int width, height;
  guint32 *pixels; /* 0xFFRRGGBB */
  GArray *marks;   /* FkMark */
  gboolean is_pristine;
  gboolean is_shown;
  gboolean is_back; /* the back playfield's barrel, of the buffer that is shown */
} FkBufferPicture;

/* The pristine buffers come first, then those that are displayed, and last the back playfield's. */
guint fk_inspector_n_buffers (const FkPreview *preview);
FkBufferPicture *fk_inspector_draw_buffer (const FkPreview *preview, guint buffer);
void fk_buffer_picture_free (FkBufferPicture *picture);

/* An object in view that prefers hardware sprites. */
typedef struct {
  guint sprite;            /* its index in the document */
  int x, y, width, height; /* of its box, in the map */
  int channel;             /* the even one of its pair, or -1 if the blitter drew it */
  int depth;               /* of two that overlap, the one with less is in front */
  guint figure;            /* its number among the frame's */
} FkSpriteUse;

/* Of the last frame. */
GArray *fk_inspector_list_sprites (const FkPreview *preview);

typedef struct {
  int n_pairs;        /* from channel 0 on */
  gboolean has_score; /* at the top of the first two */
  int star_channel;   /* or -1 */
} FkSpriteChannels;

FkSpriteChannels fk_inspector_sprite_channels (const FkPreview *preview);

/* The copper list, or an Atari's video registers, one a line. */
char *fk_inspector_list_display (const FkPreview *preview);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkBufferPicture, fk_buffer_picture_free)
