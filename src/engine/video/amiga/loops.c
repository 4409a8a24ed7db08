#include "engine/video/amiga/loops.h"

#include "engine/video/amiga/amiga.h"

void
fk_amiga_draw_run (FkMachine *machine, const FkAmigaTileRun *run)
{
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (machine);
  const FkBe16 *cell = run->cells;
  FkAddress to = run->to;
  for (uint16_t left = run->count; left > 0; left--, cell += run->map_step / sizeof *cell, to += run->step) {
    fk_amiga_blitter_wait (machine);
    blitter->a = run->addresses[fk_u16 (*cell)];
    blitter->d = to;
    fk_amiga_blitter_start (machine, run->blit_size);
    fk_probe_count (FK_WORK_TILE, 1);
  }
}

void
fk_amiga_restore_rects (FkMachine *machine, const FkRect *first, const FkRect *end, FkAddress from,
                        FkAddress to)
{
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (machine);
  for (const FkRect *rect = first; rect < end; rect++) {
    fk_amiga_blitter_wait (machine);
    blitter->a = from + rect->offset;
    blitter->d = to + rect->offset;
    blitter->a_modulo = rect->modulo;
    blitter->d_modulo = rect->modulo;
    fk_amiga_blitter_start (machine, rect->size);
    fk_probe_count (FK_WORK_RESTORE, 1);
  }
}
