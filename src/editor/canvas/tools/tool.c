#include "editor/canvas/tools/tool.h"

#include "model/rules/ready-made.h"

extern const FkTool fk_stamp_tool, fk_terrain_tool, fk_ground_tool, fk_fill_tool, fk_shape_tool,
    fk_erase_tool, fk_prefab_tool, fk_paste_tool, fk_select_tool, fk_wand_tool, fk_same_tile_tool,
    fk_splice_tool, fk_objects_tool, fk_place_tool, fk_path_tool, fk_link_tool;

const FkTool *const fk_tools[] = { &fk_stamp_tool,
                                   &fk_terrain_tool,
                                   &fk_ground_tool,
                                   &fk_fill_tool,
                                   &fk_shape_tool,
                                   &fk_erase_tool,
                                   &fk_prefab_tool,
                                   &fk_paste_tool,
                                   &fk_select_tool,
                                   &fk_wand_tool,
                                   &fk_same_tile_tool,
                                   &fk_splice_tool,
                                   &fk_objects_tool,
                                   &fk_place_tool,
                                   &fk_path_tool,
                                   &fk_link_tool,
                                   &fk_ready_made_tools[FK_READY_EXIT],
                                   &fk_ready_made_tools[FK_READY_DOOR],
                                   &fk_ready_made_tools[FK_READY_GATE],
                                   &fk_ready_made_tools[FK_READY_CHECKPOINT],
                                   &fk_ready_made_tools[FK_READY_BLOCK],
                                   &fk_ready_made_tools[FK_READY_CAMERA_LOCK],
                                   &fk_ready_made_tools[FK_READY_WAVE],
                                   NULL };

const FkTool *
fk_tool_current (FkSession *session)
{
  for (const FkTool *const *tool = fk_tools; *tool != NULL; tool++)
    if (g_str_equal ((*tool)->name, fk_session_tool (session)))
      return *tool;
  g_return_val_if_reached (fk_tools[0]);
}
