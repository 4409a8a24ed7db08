/* A document as the bytes that the engine reads. engine/format.h has their layout. */
#pragma once

#include "base/report.h"
#include "model/document.h"
#include "model/target.h"

typedef struct {
  const FkTarget *target;
  FkId level; /* 0 for all */
  gboolean reduce;
  gboolean lenient;      /* for the preview: clamp what is out of range and drop broken links */
  const GArray *swarmed; /* guint: the indices of types whose sprites every level gets too; or NULL */
} FkPackOptions;

GBytes *fk_pack_build (FkDocument *document, const FkPackOptions *options, FkNotices *notices,
                       GError **error);

/* The same pack with its sections in LZ4, or without. Both take either kind. */
GBytes *fk_pack_compress (GBytes *pack);
GBytes *fk_pack_expand (GBytes *pack, GError **error);
