/* One list of constants, spelt for C and for vasm, Devpac and GNU as --mri. The files are not translated. */
#pragma once

#include <glib.h>

typedef struct FkSymbolFiles FkSymbolFiles;

FkSymbolFiles *fk_symbol_files_new (void);
void fk_symbol_files_free (FkSymbolFiles *self);

void fk_symbol_files_heading (FkSymbolFiles *self, const char *heading);
/* A symbol that is taken gets a number after it. `source`, any text or NULL, becomes a comment. */
void fk_symbol_files_define (FkSymbolFiles *self, const char *symbol, int value, const char *source);

GBytes *fk_symbol_files_header (const FkSymbolFiles *self);
GBytes *fk_symbol_files_include (const FkSymbolFiles *self);
/* Whether it is either of the two, as an export wrote it. */
gboolean fk_symbol_file_is_own (GBytes *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkSymbolFiles, fk_symbol_files_free)
