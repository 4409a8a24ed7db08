/* Bringing records from one project into another, with all that they refer to. Art that is there already, by
 * its content, is used, and the rest is added. A transfer is a part of the open gesture. */
#pragma once

#include "model/document.h"

typedef struct FkTransfer FkTransfer;

typedef struct {
  guint n_records[FK_N_KINDS];     /* that were added */
  guint n_colours, n_approximated; /* that the palette gained, and that took the nearest entry instead */
} FkTransferCounts;

/* If `same_ids`, `from` holds records that were taken from `to`, so those that `to` still has serve as they
 * are. */
FkTransfer *fk_transfer_new (FkDocument *from, FkDocument *to, gboolean same_ids);
void fk_transfer_free (FkTransfer *self);
/* Art that is brought from now on was drawn in the one palette, and must look the same in the other, which
 * gains what it lacks unless `keep_palette`. Until this is called, art keeps its indices. */
void fk_transfer_match_colours (FkTransfer *self, FkId from_palette, FkId to_palette, gboolean keep_palette);

/* The id that a record of `from` has in `to`, where it is found or added. Levels and what they own come only
 * by the calls below; an id of one that does not is kept if `same_ids`, and else gives 0. */
FkId fk_transfer_record (FkTransfer *self, FkKind kind, FkId id);
guint fk_transfer_colour (FkTransfer *self, guint index);
/* Gives a record its new id, so that others can refer to it before it is added. */
FkId fk_transfer_reserve (FkTransfer *self, const FkRecord *record);
/* Instead of that, for one whose own id is free there. */
FkId fk_transfer_keep_id (FkTransfer *self, const FkRecord *record);
/* Makes a copy of a record of `from` fit to be added to `to`. A layer gets a grid of its own. */
void fk_transfer_translate (FkTransfer *self, gpointer copy);
/* Reserves a level or a prefab with all that it owns, and then adds them. It gets a name that no other has.
 */
FkId fk_transfer_reserve_owner (FkTransfer *self, const FkRecord *owner);
void fk_transfer_add_owner (FkTransfer *self, const FkRecord *owner);

/* Adds the art that has been asked for. After a failure, abandon the gesture. `counts` may be NULL. */
gboolean fk_transfer_finish (FkTransfer *self, FkTransferCounts *counts, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkTransfer, fk_transfer_free)
