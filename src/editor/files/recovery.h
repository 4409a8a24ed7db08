/* The unsaved work that earlier runs have left behind. */
#pragma once

#include "editor/files/controller.h"

/* Shows all of it, if there is any of `project` or, for NULL, any at all. Returns whether there is. */
gboolean fk_offer_recovery (FkFileController *files, GFile *project);
