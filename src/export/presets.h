/* What both front ends need to know of export settings. */
#pragma once

#include "base/report.h"
#include "model/document.h"
#include "model/target.h"

/* Settings that come with Firkin, named "ace". A project's own preset of that name goes first. */
FkPreset *fk_preset_new_ace (void);

const FkPreset *fk_preset_find (FkDocument *document, const char *name); /* or NULL */
/* A copy to change and export with: of the project's preset of that name, or of a built-in one. */
FkPreset *fk_preset_open (FkDocument *document, const char *name, GError **error);
/* As one undo step. It replaces the project's preset of the same name. */
void fk_preset_save (FkDocument *document, const FkPreset *preset);
void fk_preset_delete (FkDocument *document, const FkPreset *preset);

gboolean fk_format_heeds (FkFormat format, const FkField *field);

const FkTarget *fk_preset_target (const FkPreset *preset, FkDocument *document);
/* Fails if the target cannot have these settings, or they cannot go together. */
gboolean fk_preset_is_sound (const FkPreset *preset, const FkTarget *target, GError **error);

/* The usual ending of the output's name, with its dot; empty for a folder or an Amiga's executable. */
const char *fk_format_suffix (FkFormat format, const FkTarget *target);
/* The format whose ending `name` has, or -1. */
int fk_format_of_name (const char *name);
/* `output` with the ending `suffix` in place of `old`, unless the designer has given it another. */
char *fk_output_follow_suffix (const char *output, const char *old, const char *suffix);
