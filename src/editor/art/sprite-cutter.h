/* The dialog that cuts sprites from sheets. */
#pragma once

#include "editor/session.h"

/* Its Find Uses button activates "find.sprite" on `opener`. */
void fk_sprite_cutter_open (FkSession *session, GtkWidget *opener);
