/* What the tests of edits to art share. */
#pragma once

#include "base/report.h"
#include "model/art/edit.h"
#include "support/support.h"

#define FIND(Type, kind, id) ((const Type *) fk_document_find (document, FK_KIND_##kind, id))

/* Lines of equal length: "." is clear, and 0-9 and a-z are indices. */
FkPicture *test_picture_of (const char *rows);
FkId test_add_sprite_sheet (FkDocument *document, const char *rows);

/* Runs the statement, and holds that it is one undo step which leaves a sound document. */
#define ONE_STEP(statement) \
  G_STMT_START \
  { \
    g_autoptr (FkDocument) before_step = fk_document_snapshot (document); \
    statement; \
    test_assert_one_step (document, before_step); \
  } \
  G_STMT_END

void test_assert_one_step (FkDocument *document, FkDocument *before);
