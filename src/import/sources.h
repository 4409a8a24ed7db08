/* A project remembers the files that it was imported from, so that nothing made from it replaces them. */
#pragma once

#include <gio/gio.h>

#include "model/document.h"

/* One undo step, or a part of the open gesture. A picture that a sheet links is known already, and is left
 * out. */
void fk_sources_add (FkDocument *document, GFile *file);
