/* What is written over the preview's picture: why there is none, slots that ran out, and a play-test's keys.
 */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_REPORTS (fk_reports_get_type ())
G_DECLARE_FINAL_TYPE (FkReports, fk_reports, FK, REPORTS, FkSessionBox)
