/* Restoration: the rectangles where a display buffer differs from the pristine one.
 * Rectangles may overlap, because copying twice costs less than finding out. */
#pragma once

#include "engine/bytes.h"

enum { FK_RESTORE_CAPACITY = 256 };

/* The assembler routines know this layout. */
typedef struct FkRect {
  uint32_t offset; /* from the barrel's origin; on the STE, the address in the buffer */
  union {
    int16_t modulo;    /* on the Amiga */
    uint16_t pristine; /* on the STE: the offset in the pristine barrel */
    uint16_t line;     /* on the ST: the first, in the view; the offset is then within a line */
  };
  uint16_t size; /* lines << 6 | columns, as the Amiga's blitter takes it */
} FkRect;

typedef struct {
  FkRect *end;
  bool whole;      /* restore the whole window instead */
  bool overflowed; /* and that for want of room */
  FkRect rects[FK_RESTORE_CAPACITY];
} FkRestoreList;

FK_INLINE void
fk_restore_list_clear (FkRestoreList *list)
{
  list->end = list->rects;
  list->whole = false;
  list->overflowed = false;
}

FK_INLINE void
fk_restore_list_add (FkRestoreList *list, FkRect rect)
{
  if (list->end < list->rects + FK_RESTORE_CAPACITY)
    *list->end++ = rect;
  else
    list->whole = list->overflowed = true;
}

FK_INLINE uint16_t
fk_rect_size (uint32_t lines, uint32_t columns)
{
  return (uint16_t) (lines << 6 | columns);
}

FK_INLINE uint16_t
fk_rect_lines (const FkRect *rect)
{
  return rect->size >> 6;
}

FK_INLINE uint16_t
fk_rect_columns (const FkRect *rect)
{
  return rect->size & 63;
}
