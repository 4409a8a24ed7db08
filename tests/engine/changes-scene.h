/* The level for games/changes.c. */
#pragma once

#include "model/document.h"
#include "preview/preview.h"

FkDocument *test_changes_new (void);
/* Runs the game. What it does to the map is done to the document too, so that the reference shows it. */
FkPreview *test_changes_start (FkDocument *document, FkTargetId target);
