/* The offsets by which loops.S finds fields. layout.c checks each against its struct. */
#pragma once

#define FK_SLOT_AGE 14
#define FK_SLOT_NEXT 50
#define FK_SLOT_BEHAVE 54
#define FK_SLOT_UNCOVERED 58
#define FK_SLOT_DRAWABLE 66
#define FK_SLOT_TICKS_LEFT 110

#define FK_DRAWABLE_LIST 8
#define FK_DRAWABLE_N_IMAGES 18
#define FK_DRAWABLE_WIDTH 20
#define FK_DRAWABLE_UNCOVERED_ROOM 24

#define FK_PLOT_NEXT 10
#define FK_PLOT_SIZE 16

#define FK_PLOTS_VIEW_WIDTH 0
#define FK_PLOTS_CAMERA 4
#define FK_PLOTS_UNUSED 12
#define FK_PLOTS_LAST_WITH_ROOM 3088
