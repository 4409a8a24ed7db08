/* The words, numbers and quoted texts of the text form.
 * Commas count as blanks and texts are quoted as in JSON, so it also reads the database's JSON arrays. */
#pragma once

#include "base/report.h"

typedef struct {
  const char *at;
  int line; /* from 1 */
} FkScanner;

enum { FK_WORD_SIZE = 48 };

void fk_scan_blanks (FkScanner *scanner);
/* Whether only blanks and a comment are left on this line. */
gboolean fk_scan_at_line_end (FkScanner *scanner);
/* Passes one line end, with any comment before it. FALSE if there is none here. */
gboolean fk_scan_line_end (FkScanner *scanner);
/* Passes empty lines. FALSE at the end of the text. */
gboolean fk_scan_to_content (FkScanner *scanner);

/* These pass blanks first, and take nothing unless they return TRUE. */
gboolean fk_scan_char (FkScanner *scanner, char wanted);
gboolean fk_scan_word (FkScanner *scanner, char word[FK_WORD_SIZE]);
/* Decimal, or hex after "$" or "0x". */
gboolean fk_scan_number (FkScanner *scanner, gint64 *number);
/* Decimal digits only. One too large for 32 bits comes out as more than G_MAXUINT32. */
gboolean fk_scan_digits (FkScanner *scanner, gint64 *number);

char *fk_scan_text (FkScanner *scanner, GError **error);

/* Fails with what was wanted and what stands here instead. */
gboolean fk_scan_expected (FkScanner *scanner, const char *wanted, GError **error);
gboolean fk_scan_expect_line_end (FkScanner *scanner, GError **error);
