/* A piece is a copy of part of a level. It never changes, and holds the art that it needs, so it outlives
 * edits to its project and can be pasted into any other. */
#pragma once

#include "model/art/transfer.h"
#include "model/paint/scope.h"

/* Where a piece came from, which matters only when it is pasted back there. */
typedef struct {
  guint64 document; /* fk_document_identity() */
  FkId level;       /* 0 for a prefab */
  FkPoint corner;   /* in cells */
  gboolean is_flipped;
  gboolean was_cut;
  gboolean has_start; /* the level's start was cut with it */
  FkPoint start;      /* in the piece */
  FkPoint old_start;  /* in the level, where it stays until the piece is pasted */
} FkPieceSource;

typedef struct {
  FkDocument *document;   /* a project of its own: the prefab, and what that refers to */
  const FkPrefab *prefab; /* has the size; its layers and placements are listed under its id */
  FkPieceSource source;
} FkPiece;

/* NULL, with an error, if the scope holds nothing. */
FkPiece *fk_piece_copy (const FkScope *scope, GError **error);
/* Its objects come back as themselves with the first paste, so links and rules that name them are left as
 * they are. */
FkPiece *fk_piece_cut (const FkScope *scope, GError **error);
/* Just these placements (FkId), in the cells that hold them. NULL if none exists. */
FkPiece *fk_piece_of_objects (FkDocument *document, const GArray *ids);
FkPiece *fk_piece_of_prefab (FkDocument *document, FkId prefab);
/* Takes a document that holds one prefab. */
FkPiece *fk_piece_new (FkDocument *document, const FkPieceSource *source);
static inline const GPtrArray *
fk_piece_list (const FkPiece *piece, FkKind kind)
{
  return fk_document_list (piece->document, kind, piece->prefab->record.id);
}

FkPiece *fk_piece_flip (const FkPiece *piece, FkFlips flips);
/* For bringing its art into `document`, to be shown in `palette`. */
FkTransfer *fk_piece_start_transfer (const FkPiece *piece, FkDocument *document, FkId palette);
FkPiece *fk_piece_ref (const FkPiece *piece);
void fk_piece_unref (FkPiece *piece);

typedef struct {
  FkDocument *document;
  FkId level;
  FkId layer;     /* takes a piece that is one layer and nothing else; 0 to treat that like any other */
  FkPoint corner; /* in cells */
} FkPasteTarget;

/* For each of the piece's layers, the id of the level's that it would go to, or 0 for a new one. */
GArray *fk_piece_match_layers (const FkPiece *piece, const FkPasteTarget *target);

/* One undo step, or a part of the open gesture. Each of its layers goes to the level's of that name, or else
 * to one of the same role, or else to a new one. Empty cells leave the level as it is, and what falls outside
 * the map is left out. Returns the ids of the new placements, or NULL if it refuses. `added` may be NULL. */
GArray *fk_piece_paste (const FkPiece *piece, const FkPasteTarget *target, FkTransferCounts *added,
                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkPiece, fk_piece_unref)
