/* A player and its payload, in the two systems' formats for programs. */
#pragma once

#include "program/elf.h"

/* The payload is whole longs. */
GBytes *fk_amigados_build (const FkLinked *player, GBytes *payload);
GBytes *fk_gemdos_build (const FkLinked *player, GBytes *payload);
