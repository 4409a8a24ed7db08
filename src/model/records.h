/* Every kind of record. */
#pragma once

#include "model/records/dismissal.h"
#include "model/records/level.h"
#include "model/records/object.h"
#include "model/records/palette.h"
#include "model/records/prefab.h"
#include "model/records/preset.h"
#include "model/records/project.h"
#include "model/records/sheet.h"
#include "model/records/sprite.h"
#include "model/records/terrain.h"
#include "model/records/tile.h"
