/* Firkin's own limits. Past one, refuse at once and name it. */
#pragma once

enum {
  FK_MAX_LEVEL_SIZE = 2048, /* cells, each way */
  FK_MAX_LAYERS = 32,       /* in a level */
  FK_MAX_OBJECTS = 100000,  /* in a level */
  /* Four of the largest levels. Empty cells take no room in a file, so its size alone would not bound the
   * memory that loading it takes. */
  FK_MAX_PROJECT_CELLS = 4 * FK_MAX_LAYERS * FK_MAX_LEVEL_SIZE * FK_MAX_LEVEL_SIZE,
  FK_MAX_TILES = 65535,
  FK_MAX_COLOURS = 256,
  FK_MAX_PICTURE_AREA = 8192 * 8192,
  FK_MAX_NESTING = 64,
  FK_MAX_COORDINATE = 1 << 20, /* pixels either way; well outside any level, and safe to add up */
};
