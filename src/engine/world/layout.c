#include "engine/world/layout.h"

#include "engine/world/slot.h"

#define CHECK(Struct, member, offset) _Static_assert(offsetof (Struct, member) == (offset), #offset)

CHECK (FkSlot, object.y, 4);
CHECK (FkSlot, object.age, FK_SLOT_AGE);
CHECK (FkSlot, next, FK_SLOT_NEXT);
CHECK (FkSlot, behave, FK_SLOT_BEHAVE);
CHECK (FkSlot, uncovered, FK_SLOT_UNCOVERED);
CHECK (FkSlot, actor, FK_SLOT_DRAWABLE);
CHECK (FkSlot, actor.drawable, FK_SLOT_DRAWABLE);
CHECK (FkSlot, actor.ticks_left, FK_SLOT_TICKS_LEFT);
CHECK (FkDrawable, n_images, FK_DRAWABLE_N_IMAGES);
CHECK (FkDrawable, list, FK_DRAWABLE_LIST);
CHECK (FkDrawable, width, FK_DRAWABLE_WIDTH);
CHECK (FkDrawable, height, FK_DRAWABLE_N_IMAGES + 4);
CHECK (FkDrawable, uncovered_room_x, FK_DRAWABLE_UNCOVERED_ROOM);
CHECK (FkPlotList, end, 0);
CHECK (FkPlot, next, FK_PLOT_NEXT);
CHECK (FkPlots, view_width, FK_PLOTS_VIEW_WIDTH);
CHECK (FkPlots, view_height, FK_PLOTS_VIEW_WIDTH + 2);
CHECK (FkPlots, camera_x, FK_PLOTS_CAMERA);
CHECK (FkPlots, camera_y, FK_PLOTS_CAMERA + 4);
CHECK (FkPlots, unused, FK_PLOTS_CAMERA + 8);
CHECK (FkPlots, unused, FK_PLOTS_UNUSED);
CHECK (FkPlots, pool[FK_MAX_PLOTS - FK_MAX_RUNNING], FK_PLOTS_LAST_WITH_ROOM);
_Static_assert(sizeof (FkPlot) == FK_PLOT_SIZE, "FK_PLOT_SIZE");
