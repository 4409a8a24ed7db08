/* What the C tests share: small documents, scratch folders, and comparisons that show what went wrong. */
#pragma once

#include "base/files.h"
#include "model/document.h"
#include "model/target.h"

const FkTarget *test_target_named (const char *name);

/* A project with one palette, id 1, of 16 distinct colours. */
FkDocument *test_document_new (void);
/* 16x16, in colours 1 to 15 by a pattern that differs for each seed and under each flip. */
FkPicture *test_tile_picture_new (guint seed);
FkId test_add_tile (FkDocument *document, guint seed, int surface);
/* On the first palette, without layers. */
FkId test_add_level (FkDocument *document, const char *name, int width, int height);
/* `rows` is NULL, or lines from the top left: "." is an empty cell, and 1-9 and a-z are tile ids. */
FkId test_add_layer (FkDocument *document, FkId level, const char *rows);
/* Adds levels that count as `n_cells`, a multiple of the largest width, without taking the memory for them.
 */
void test_fill_project (FkDocument *document, int n_cells);
/* One frame, with a clear top left corner. */
FkId test_add_sprite (FkDocument *document, const char *name, int width, int height);
FkId test_add_type (FkDocument *document, const char *name, FkId sprite);
FkId test_add_placement (FkDocument *document, FkId level, FkId type, int x, int y);
void test_paint_cell (FkDocument *document, FkId layer, int x, int y, FkCell cell);
/* The tile ids of a grid, as test_add_layer() takes them. */
void test_assert_grid_is (const FkGrid *grid, const char *rows);

/* An array of FkId that lasts until the next. */
#define IDS(...) test_ids ((const FkId[]){ __VA_ARGS__, 0 })
const GArray *test_ids (const FkId *until_zero);

/* A file in a folder that starts empty, and is removed when the running test ends. */
GFile *test_scratch_file (const char *name);
/* Puts the user's state folder, and so the recovery journals, there too. */
void test_use_scratch_state (void);
void test_write_text (GFile *file, const char *text);

/* A mismatch fails the test, and writes NAME-expected.ppm, NAME-actual.ppm and NAME-difference.ppm to
 * tests/failures in the build folder. */
void test_assert_colours_equal (const char *name, int width, int height, const FkColour *expected,
                                const FkColour *actual);
/* The same by index. `palette` only colours those files, and may be NULL. */
void test_assert_pictures_equal (const char *name, const FkPicture *expected, const FkPicture *actual,
                                 const FkPalette *palette);

/* Fails unless there is an error whose message contains `part`. */
#define test_assert_error_says(error, part) \
  G_STMT_START \
  { \
    g_assert_nonnull (error); \
    if (strstr ((error)->message, (part)) == NULL) \
      g_assert_cmpstr ((error)->message, ==, (part)); \
  } \
  G_STMT_END

/* Holds that the call fails, saying `part`, and changes nothing. It passes `&error`, and works on
 * `document`. */
#define REFUSED(call, part) \
  G_STMT_START \
  { \
    g_autoptr (FkDocument) before_call = fk_document_snapshot (document); \
    g_autoptr (GError) error = NULL; \
    g_assert_false (call); \
    test_assert_error_says (error, part); \
    g_assert_true (fk_document_equal (document, before_call)); \
  } \
  G_STMT_END

/* A copy with a few bytes changed, removed or repeated, or cut short, as `random` decides. */
GBytes *test_mutate (GBytes *original, GRand *random);
