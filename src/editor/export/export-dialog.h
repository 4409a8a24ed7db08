/* The export dialog: the settings, and the project's presets to load them from or save them as. */
#pragma once

#include "editor/session.h"

typedef void (*FkExportChosen) (FkSession *session, FkPreset *preset);

/* Starts from `settings`, or if that is NULL from a disk. */
void fk_export_dialog_show (FkSession *session, const FkPreset *settings, FkExportChosen chosen);
