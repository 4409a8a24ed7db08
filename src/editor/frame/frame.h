/* What stands around the canvas and its panes. */
#pragma once

#include "editor/session-box.h"

/* The page that shows while no project is open. */
GtkWidget *fk_welcome_new (FkSession *session);
/* The page that shows a project: the toolbar, and the canvas among its panes. */
#define FK_TYPE_WORKSPACE (fk_workspace_get_type ())
G_DECLARE_FINAL_TYPE (FkWorkspace, fk_workspace, FK, WORKSPACE, FkSessionBox)
/* Of the Problems pane, which is at its foot; 0 while that is hidden. */
int fk_workspace_problems_height (FkWorkspace *self);

#define FK_TYPE_TOOLBAR (fk_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (FkToolbar, fk_toolbar, FK, TOOLBAR, FkSessionBox)

#define FK_TYPE_LEVEL_TABS (fk_level_tabs_get_type ())
G_DECLARE_FINAL_TYPE (FkLevelTabs, fk_level_tabs, FK, LEVEL_TABS, FkSessionBox)

#define FK_TYPE_NOTICE_BAR (fk_notice_bar_get_type ())
G_DECLARE_FINAL_TYPE (FkNoticeBar, fk_notice_bar, FK, NOTICE_BAR, FkSessionBox)

#define FK_TYPE_STATUS_BAR (fk_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (FkStatusBar, fk_status_bar, FK, STATUS_BAR, FkSessionBox)

void fk_history_commands_add (FkSession *session);
void fk_help_commands_add (FkSession *session);
