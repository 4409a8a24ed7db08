/* Workbench's icons. It shows a file only if one lies beside it, named as the file with ".info" added. */
#pragma once

#include <glib.h>

#define FK_ICON_SUFFIX ".info"

/* By Workbench's numbers. */
typedef enum { FK_ICON_DISK = 1, FK_ICON_TOOL = 3 } FkIconKind;

GBytes *fk_icon_build (FkIconKind kind);
