/* A dialog for a level's size. */
#pragma once

#include "editor/session.h"

/* Asks for the name and size of a new level, or for the current one's new size and anchor. */
void fk_ask_for_new_level (FkSession *session);
void fk_ask_to_resize_level (FkSession *session);
