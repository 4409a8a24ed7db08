/* A plain level to try objects and games in. */
#pragma once

#include "engine/firkin.h"
#include "model/document.h"
#include "preview/preview.h"

enum { HERO = 1, BLOCK = 1, SPIKES = 2, FLOOR = 192 };

/* 200x20 cells with a floor at y = 192. The hero is type 0, is 16x16, and starts with its feet at x = 100. */
FkDocument *field_new (void);
/* An object of a new type, with a new sprite. */
FkId place (FkDocument *document, FkMotion motion, FkTouch touch, int x, int y);
/* A type with a new sprite, which is not placed. */
FkId add_kind (FkDocument *document, FkMotion motion, FkTouch touch, int width, int height);
FkId type_of (FkDocument *document, FkId placement);
/* Gives a type a value for its motion. */
void tune (FkDocument *document, FkId type, const char *name, int value);
void set_path (FkDocument *document, FkId placement, gboolean closed, const FkPoint *points, guint count);

#define SET_TYPE(document, type, field, value) \
  TEST_SET (document, FkObjectType, FK_KIND_OBJECT_TYPE, type, field, value)
#define SET_LEVEL(document, field, value) TEST_SET (document, FkLevel, FK_KIND_LEVEL, 1, field, value)

#define assert_at(object, expected_x, expected_y) \
  G_STMT_START \
  { \
    const FkObject *placed = (object); \
    g_assert_nonnull (placed); \
    g_assert_cmpint (placed->x, ==, expected_x); \
    g_assert_cmpint (placed->y, ==, expected_y); \
  } \
  G_STMT_END

FkObject *hero_of (FkPreview *preview);
/* The running objects of a type that are not placed, in the order in which they started. NULL past the last.
 */
FkObject *spawned (FkPreview *preview, FkId type, int number);
FkObject *running (FkPreview *preview, FkId placement);
FkPreviewState play (FkPreview *preview, const char *replay);
