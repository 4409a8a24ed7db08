/* The STE's blitter, moving left to right and without the halftone pattern. */
#include "preview/machine.h"

static inline guint
combine (guint operation, guint source, guint destination)
{
  return (operation & 1 ? source & destination : 0) | (operation & 2 ? source & ~destination : 0)
         | (operation & 4 ? ~source & destination : 0) | (operation & 8 ? ~source & ~destination : 0);
}

static inline guint
next_source_word (FkModel *model, FkAtariBlitter *blitter, guint words_left)
{
  guint words_to_read = words_left - (blitter->skew & FK_ATARI_NO_FINAL_READ ? 1 : 0);
  guint word = 0;
  if (words_to_read > 0) {
    word = fk_model_read (model, blitter->source);
    blitter->source += (guint32) (words_to_read > 1 ? blitter->source_x_step : blitter->source_y_step);
    model->bus_cycles++;
  }
  guint shifted = ((guint) model->last_a << 16 | word) >> (blitter->skew & FK_ATARI_SKEW);
  model->last_a = (guint16) word;
  return shifted;
}

void
fk_atari_model_run_blitter (FkMachine *machine)
{
  FkModel *model = (FkModel *) machine;
  FkAtariBlitter blitter = machine->atari_blitter;
  gboolean uses_source = blitter.operation != FK_ATARI_OP_CLEAR && blitter.operation != FK_ATARI_OP_SET;
  g_assert (model->target->has_blitter);
  g_assert (blitter.halftone_operation == FK_ATARI_HOP_SOURCE && blitter.words > 0 && blitter.lines > 0);
  g_assert (blitter.words * blitter.lines <= FK_ATARI_MOST_WORDS_IN_A_BLIT || model->allows_long_blits);

  for (; blitter.lines > 0; blitter.lines--)
    for (guint left = blitter.words; left > 0; left--) {
      guint source = uses_source ? next_source_word (model, &blitter, left) : 0;
      guint mask = blitter.end_masks[left == blitter.words ? 0 : 1 + (left == 1)];
      FkBe16 *destination = fk_model_word (model, blitter.destination);
      guint old = fk_u16 (*destination);
      *destination = fk_be16 ((combine (blitter.operation, source, old) & mask) | (old & ~mask));
      blitter.destination += (guint32) (left > 1 ? blitter.destination_x_step : blitter.destination_y_step);
      model->bus_cycles += mask == G_MAXUINT16 ? 1 : 2;
    }
  machine->atari_blitter = blitter;
}
