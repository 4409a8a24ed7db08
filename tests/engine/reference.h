/* The reference renderer's picture of the frame that a preview has just made. */
#pragma once

#include "engine/games/texts.h"
#include "model/document.h"
#include "preview/preview.h"

typedef enum {
  TEST_OBJECTS_AT_REST,  /* from the document alone, so the engine's choice of objects is tested too */
  TEST_OBJECTS_AS_MOVED, /* where the engine says that they are */
} TestObjects;

/* The whole display. Free it with g_free(). */
FkColour *test_reference_frame (FkDocument *document, const FkPreview *preview, TestObjects objects);
void test_assert_preview_is_right (FkDocument *document, FkPreview *preview, TestObjects objects);

/* From now on the reference shows these, as they are at the time. They end with one that has no `is_used`. */
void test_expect_texts (const TestText *texts);

/* Loads the preview's level again, with this game. */
void test_run_game (FkPreview *preview, const FkGame *game);

/* With all the document's levels. */
GBytes *test_pack (FkDocument *document, FkTargetId target);
FkPreview *test_preview_new (FkDocument *document, FkTargetId target);
void test_set_score (FkPreview *preview, int score, int energy);
/* Returns the @DONE line. */
char *test_play (FkPreview *preview, const char *replay);
