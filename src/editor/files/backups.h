/* The projects that were replaced. One opens as unsaved work, so that looking costs nothing. */
#pragma once

#include "editor/session.h"

void fk_offer_backups (FkSession *session);
