/* Edits to object types, each one gesture. A placement holds its settings by name, so whatever happens to a
 * parameter is carried over to the placements in every level. */
#pragma once

#include "model/objects.h"

/* `sprite` may be 0. The name is made distinct. */
FkId fk_types_add (FkDocument *document, const char *name, FkId sprite);
FkId fk_types_duplicate (FkDocument *document, FkId type);
/* Its placements go too, and links to them are cleared. */
void fk_types_delete (FkDocument *document, FkId type);
guint fk_types_count_placements (FkDocument *document, FkId type);

/* An integer with a name of its own, at the end. */
void fk_types_add_parameter (FkDocument *document, FkId type);
/* Settings follow a new name, and a choice follows its text. A setting that means nothing in the new kind,
 * or whose choice is gone, is dropped; one outside a new range stays, for the checks to report. */
gboolean fk_types_set_parameter (FkDocument *document, FkId type, guint index, const FkParameter *parameter,
                                 GError **error);
void fk_types_remove_parameter (FkDocument *document, FkId type, guint index);
/* Within a gesture: leads the values of parameters of this kind to where `new_ids` says, unless that is 0. */
void fk_parameters_redirect (FkDocument *document, FkParameterKind kind, GHashTable *new_ids);

/* The type's own value for one of its motion's parameters, which it keeps as a parameter of that name. */
void fk_types_set_motion_value (FkDocument *document, FkId type, const FkMotionParameter *parameter,
                                int value);
/* The motion's parameter of that name, or NULL. */
const FkMotionParameter *fk_motion_find_parameter (FkMotion motion, const char *name);
/* The same as a type would have it. The result borrows its texts. */
FkParameter fk_parameter_of_motion (const FkMotionParameter *parameter, int value);
/* A motion's choice is translated, and a designer's own is not. */
const char *fk_parameter_choice_label (const FkParameter *parameter, guint choice);

/* Turns a value of one parameter into the other's. Returns FALSE if it has no meaning there. */
gboolean fk_parameter_convert (const FkParameter *before, const FkParameter *after, int *value);
/* Choices as people type them, with commas between. */
GStrv fk_choices_parse (const char *text);
char *fk_fraction_print (int value);
/* An integer within the parameter's range, a fraction with a point or a comma, or a point as "x, y". */
gboolean fk_parameter_parse (const FkParameter *parameter, const char *text, FkPoint *value, GError **error);
