/* The parent class of widgets that show a session. A template hands its own on to a child with
 *
 *   <property name="session" bind-source="FkTheTemplate" bind-property="session"/> */
#pragma once

#include "editor/session.h"

#define FK_TYPE_SESSION_BOX (fk_session_box_get_type ())
G_DECLARE_DERIVABLE_TYPE (FkSessionBox, fk_session_box, FK, SESSION_BOX, GtkBox)

struct _FkSessionBoxClass {
  GtkBoxClass parent_class;
  /* Called once, when "session" is set, and after the children that are bound to it have had theirs. */
  void (*set_up) (FkSessionBox *self, FkSession *session);
};

/* `box` is any FkSessionBox. */
FkSession *fk_session_of (gpointer box);
FkDocument *fk_document_of (gpointer box);
