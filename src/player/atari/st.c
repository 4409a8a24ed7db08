/* The plain ST's display. It takes its base address a little before the vertical blank. */
#include "player/atari/hardware.h"
#include "player/queue.h"
#include "player/system.h"

const FkTargetId fk_atari_target = FK_TARGET_ST;
const FkBackEnd *const fk_system_back_end = &fk_st_back_end;

static const FkAtariVideo *volatile offered;
static const uint16_t *volatile colours;

const char *
fk_atari_refusal (void)
{
  return NULL;
}

/* It has no registers but those that every Atari has. */
void
fk_atari_video_save (void)
{
}

void
fk_atari_video_restore (void)
{
}

void
fk_system_offer (const FkBuffer *buffer)
{
  offered = &buffer->video;
  FK_BYTE_AT (FK_VIDEO_BASE_HIGH) = (uint8_t) (buffer->video.address >> 16);
  FK_BYTE_AT (FK_VIDEO_BASE_MIDDLE) = (uint8_t) (buffer->video.address >> 8);
}

/* Until the first line, the counter shows which base it took. */
bool
fk_system_accept_offer (void)
{
  uint32_t page = (uint32_t) FK_BYTE_AT (FK_VIDEO_COUNTER_HIGH) << 8 | FK_BYTE_AT (FK_VIDEO_COUNTER_MIDDLE);
  if (page != offered->address >> 8)
    return false;
  colours = offered->colours;
  return true;
}

void
fk_system_show_nothing (void)
{
  static const uint16_t black[FK_ATARI_COLOURS];
  colours = black;
}

void
fk_atari_video_vertical_blank (void)
{
  fk_queue_vertical_blank ();
  if (colours != NULL)
    fk_atari_set_colours (colours);
}
