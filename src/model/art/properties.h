/* The properties of many placements at once. Each edit is one gesture.
 * `placements` is an array of FkId; ids of no placement are passed over. */
#pragma once

#include "model/objects.h"

/* Takes an edited copy of a placement. A new type or motion drops the settings that mean nothing to it. */
void fk_properties_replace (FkDocument *document, FkPlacement *placement);
/* Turns the first round, and makes the others face the same way. */
void fk_properties_mirror (FkDocument *document, const GArray *placements);

/* A parameter, of their types or their motions, that all the placements have. */
typedef struct {
  FkParameter parameter; /* with the first placement's value; it borrows from the document */
  const char *label;     /* a motion's, to be translated; otherwise NULL */
  gboolean mixed;        /* the others' values differ */
  gboolean own;          /* some placement sets it itself */
} FkSharedParameter;

GArray *fk_properties_shared_parameters (FkDocument *document, const GArray *placements);
/* These reach only the placements that have such a parameter. */
void fk_properties_set_parameter (FkDocument *document, const GArray *placements, const char *name,
                                  FkPoint value);
void fk_properties_set_text (FkDocument *document, const GArray *placements, const char *name,
                             const char *text);
void fk_properties_reset_parameter (FkDocument *document, const GArray *placements, const char *name);
