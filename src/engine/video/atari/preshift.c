#include "engine/video/atari/preshift.h"

/* The hero is always in view. */
enum { HERO_USES = UINT16_MAX, MOST_USES = HERO_USES - 1 };

typedef struct {
  const FkStage *stage;
  FkImage *images;
  FkPreshiftFunc *preshift;
  FkPreshiftRoom room;
  FkPreshifted *tally;
  bool is_full; /* so that a level's start spends no time on images that will not fit */
} Job;

static void
preshift_image (Job *job, FkImage *image, bool is_cover)
{
  job->tally->wanted++;
  FkAddress end = job->is_full ? 0 : job->preshift (&job->room, image, is_cover);
  job->is_full = end == 0;
  if (job->is_full)
    return;

  job->tally->count++;
  job->tally->bytes += end - job->room.next;
  if (end != job->room.next)
    image->shifts = job->room.next;
  job->room.next = end;
}

static void
preshift_sprite (Job *job, uint16_t index)
{
  const FkPackSprite *sprite = (const FkPackSprite *) FK_BANK_TABLE (job->stage, sprites) + index;
  const FkPackFrame *frame =
      (const FkPackFrame *) FK_BANK_TABLE (job->stage, frames) + fk_u16 (sprite->first_frame);

  for (uint16_t frames = fk_u16 (sprite->n_frames); frames > 0; frames--, frame++) {
    FkImage *pair = &job->images[2 * (size_t) fk_u16 (frame->first_image)];
    for (uint16_t pieces = fk_u16 (frame->n_images); pieces > 0; pieces--, pair += 2) {
      preshift_image (job, &pair[0], false);
      if (pair[1].pixels != pair[0].pixels)
        preshift_image (job, &pair[1], false);
      else
        pair[1].shifts = pair[0].shifts;
    }
  }
}

static void
count_uses (const FkStage *stage, uint16_t *uses, uint16_t n_sprites)
{
  const FkPackObject *object = FK_LEVEL_TABLE (stage, objects);
  __builtin_memset (uses, 0, n_sprites * sizeof *uses);
  for (uint32_t left = fk_u32 (stage->level->objects.count); left > 0; left--, object++) {
    uint16_t sprite = fk_u16 (object->look.sprite);
    if (sprite < n_sprites && uses[sprite] < MOST_USES)
      uses[sprite]++;
  }
  if (fk_u16 (stage->level->hero.look.sprite) < n_sprites)
    uses[fk_u16 (stage->level->hero.look.sprite)] = HERO_USES;
}

/* Each pass takes those with the most uses that are left, and finds the next most. */
static void
preshift_sprites (Job *job, const uint16_t *uses, uint16_t n_sprites)
{
  for (int most = HERO_USES, next; most >= 0; most = next) {
    next = -1;
    for (uint16_t sprite = 0; sprite < n_sprites; sprite++)
      if (uses == NULL || uses[sprite] == most)
        preshift_sprite (job, sprite);
      else if (uses[sprite] < most)
        next = fk_max (next, uses[sprite]);
  }
}

static void
preshift_covers (Job *job)
{
  const FkPackCover *cover = FK_BANK_TABLE (job->stage, covers);
  for (uint32_t left = fk_u32 (job->stage->bank->covers.count); left > 0; left--, cover++)
    if (fk_u16 (cover->priority) != FK_NONE) {
      FkImage *image = &job->images[2 * (size_t) fk_u16 (cover->image)];
      if (image->shifts == 0)
        preshift_image (job, image, true);
    }
}

void
fk_preshift_images (FkScreen *screen, FkPreshiftFunc *preshift, uint16_t scratch_size)
{
  const FkStage *stage = screen->stage;
  uint16_t n_sprites = (uint16_t) fk_u32 (stage->bank->sprites.count);
  FkAddress start = stage->setup.chip + stage->plan.preshifted;
  uint32_t working_size = scratch_size + n_sprites * sizeof (uint16_t);
  Job job = {
    .stage = stage,
    .images = (void *) (stage->setup.other + stage->plan.images),
    .preshift = preshift,
    .room = { .machine = screen->machine,
              .next = start,
              .end = start + stage->plan.preshifted_size,
              .view_step = fk_u16 (stage->level->view_step) },
    .tally = &screen->atari.preshifted,
  };
  screen->atari.preshifted = (FkPreshifted){ 0 };

  uint16_t *uses = NULL;
  job.is_full = working_size > stage->plan.preshifted_size;
  if (!job.is_full) {
    job.room.end = (job.room.end - working_size) & -(uint32_t) sizeof (uint32_t);
    job.room.scratch = fk_memory_at (screen->machine, job.room.end);
    uses = fk_memory_at (screen->machine, job.room.end + scratch_size);
    count_uses (stage, uses, n_sprites);
  }
  preshift_sprites (&job, uses, n_sprites);
  preshift_covers (&job);
}
