/* The dialog for an export that the checks have stopped. It lists their problems, and goes to each. */
#pragma once

#include "editor/session.h"
#include "editor/widgets/dialog.h"

/* With `offers_reducing`, the signal "accept" asks for an export with reduced colours. */
FkDialog *fk_export_refusal_show (FkSession *session, const char *title, const GArray *problems,
                                  gboolean offers_reducing);
