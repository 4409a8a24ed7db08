/* A surface word holds numbers that are its project's own: a profile's, a material's and those of flags. */
#pragma once

#include "model/document.h"

/* The word that means the same in `to`, which gains the profile and the names that it lacks. Within a
 * gesture. Sets `error` if no profile number is free. */
FkSurface fk_transfer_surface (FkDocument *from, FkDocument *to, FkSurface surface, GError **error);
