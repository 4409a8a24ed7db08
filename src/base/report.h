/* How work reports back: an error stops it, and a notice says what it had to approximate.
 * Both are whole, translated sentences that give the place, the cause and the way out. */
#pragma once

#include <glib.h>

#define FK_ERROR (fk_error_quark ())

typedef enum {
  FK_ERROR_INVALID,     /* damaged, or not what it claims to be */
  FK_ERROR_UNSUPPORTED, /* sound, but not something Firkin handles */
  FK_ERROR_LIMIT,       /* past a limit of Firkin's or of the target's */
  FK_ERROR_COLOURS,     /* too many colours; reducing them would help */
  FK_ERROR_NOT_FOUND,
  FK_ERROR_PROTECTED, /* it would replace someone's work; forcing it would help */
  FK_ERROR_CHANGED,   /* another program has written the file since it was read */
} FkError;

GQuark fk_error_quark (void);

/* Sets an FK_ERROR and returns FALSE. */
gboolean fk_fail (GError **error, FkError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Distinct sentences, in the order first said. */
typedef struct {
  GPtrArray *lines;
  GHashTable *said;
} FkNotices;

FkNotices *fk_notices_new (void);
void fk_notices_free (FkNotices *notices);
/* `notices` may be NULL, for a caller who does not care. */
void fk_notices_add (FkNotices *notices, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkNotices, fk_notices_free)
