/* The parameters of the session's object type, a row each. Its motion's are left to the type editor. */
#pragma once

#include "editor/widgets/panel.h"

/* Errors are told where `dialog` tells its own. */
GtkWidget *fk_parameter_list_new (FkPanel *dialog);
