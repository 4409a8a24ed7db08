/* The STE's display. Its video counter can be written, which each vertical blank does. */
#include "player/atari/hardware.h"
#include "player/queue.h"
#include "player/system.h"

const FkTargetId fk_atari_target = FK_TARGET_STE;
const FkBackEnd *const fk_system_back_end = &fk_ste_back_end;

static const FkAtariVideo *volatile offered;
static const FkAtariVideo *volatile shown;
static uint8_t system_base_low, system_line_skip, system_fine_scroll;

const char *
fk_atari_refusal (void)
{
  bool is_ste = fk_atari_has_register (FK_ATARI_BLITTER_ADDRESS) && fk_atari_has_register (FK_SOUND_DMA);
  return is_ste ? NULL : "This needs an Atari STE.";
}

void
fk_atari_video_save (void)
{
  system_base_low = FK_BYTE_AT (FK_VIDEO_BASE_LOW);
  system_line_skip = FK_BYTE_AT (FK_VIDEO_LINE_SKIP);
  system_fine_scroll = FK_BYTE_AT (FK_VIDEO_FINE_SCROLL);
}

/* After the base's other bytes, since writing those clears the low one. */
void
fk_atari_video_restore (void)
{
  FK_BYTE_AT (FK_VIDEO_BASE_LOW) = system_base_low;
  FK_BYTE_AT (FK_VIDEO_LINE_SKIP) = system_line_skip;
  FK_BYTE_AT (FK_VIDEO_FINE_SCROLL) = system_fine_scroll;
}

void
fk_system_offer (const FkBuffer *buffer)
{
  offered = &buffer->video;
}

bool
fk_system_accept_offer (void)
{
  shown = offered;
  return true;
}

void
fk_system_show_nothing (void)
{
  static const FkAtariVideo black;
  shown = &black;
}

void
fk_atari_video_vertical_blank (void)
{
  fk_queue_vertical_blank ();
  const FkAtariVideo *video = shown;
  if (video == NULL)
    return;

  FK_BYTE_AT (FK_VIDEO_FINE_SCROLL) = video->fine_scroll;
  FK_BYTE_AT (FK_VIDEO_LINE_SKIP) = video->line_skip;
  FK_BYTE_AT (FK_VIDEO_COUNTER_HIGH) = (uint8_t) (video->address >> 16);
  FK_BYTE_AT (FK_VIDEO_COUNTER_MIDDLE) = (uint8_t) (video->address >> 8);
  FK_BYTE_AT (FK_VIDEO_COUNTER_LOW) = (uint8_t) video->address;
  fk_atari_set_colours (video->colours);
}
