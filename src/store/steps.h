/* A gesture as text, for the journal. Only what it leads to is kept: made again, it finds what stood
 * before, and so becomes an undo step like any other. */
#pragma once

#include "base/report.h"
#include "model/document.h"

char *fk_gesture_print (const FkGesture *gesture);
/* Makes it one undo step, or fails and changes nothing. */
gboolean fk_gesture_replay (FkDocument *document, const char *label, const char *text, GError **error);
