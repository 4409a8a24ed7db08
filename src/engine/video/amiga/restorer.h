/* Restoration beside the CPU's work. The CPU can use only every other slot of the bus, so a rectangle that
 * the blitter copies while objects move takes less of the frame than one that the CPU waits for.
 *
 * From the end of one frame to the plotting of the next, the blitter is always set up to copy. */
#pragma once

#include "engine/video/machine.h"
#include "engine/video/restore.h"

/* restorer.inc reads it in this order. */
typedef struct {
  FkAddress pristine;
  uint32_t distance;  /* from there to the buffer */
  const FkRect *next; /* those before it in the list are restored */
  FkRestoreList *list;
  FkMachine *machine;
} FkRestorer;

FK_INLINE bool
fk_restorer_is_ready (const FkRestorer *restorer)
{
  return restorer->next != restorer->list->end && !fk_amiga_blitter_is_busy (restorer->machine);
}

FK_INLINE void
fk_restorer_start (const FkRestorer *restorer, const FkRect *rect)
{
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (restorer->machine);
  blitter->a = restorer->pristine + rect->offset;
  blitter->d = restorer->pristine + rect->offset + restorer->distance;
  blitter->a_modulo = rect->modulo;
  blitter->d_modulo = rect->modulo;
  fk_amiga_blitter_start (restorer->machine, rect->size);
  fk_probe_restoring (rect, rect + 1);
}

/* Before a short piece of work. A list starts with its plots' rectangles, which are small. */
FK_INLINE void
fk_restorer_take_first (FkRestorer *restorer)
{
  if (fk_restorer_is_ready (restorer)) {
    fk_restorer_start (restorer, restorer->next++);
    fk_probe_count (FK_WORK_RESTORE_AHEAD, 1);
  }
}

/* Before a long one. The list ends with the cells that have entered the view. */
FK_INLINE void
fk_restorer_take_last (FkRestorer *restorer)
{
  if (fk_restorer_is_ready (restorer)) {
    const FkRect *rect = --restorer->list->end;
    fk_restorer_start (restorer, rect);
    fk_probe_count (FK_WORK_WORD_AHEAD, fk_rect_lines (rect) * fk_rect_columns (rect));
  }
}
