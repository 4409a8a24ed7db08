/* How a type fights, as packs and raw data hold it. */
#pragma once

#include "engine/format.h"
#include "model/document.h"

FkPackTraits fk_traits_of (FkDocument *document, const FkObjectType *type);
