/* The Tiles menu. */
#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/tile-chooser.h"
#include "editor/commands.h"
#include "model/art/search.h"
#include "model/art/tiles.h"
#include "model/art/uses.h"
#include "model/paint/stamp.h"

static gboolean
has_selection (const FkCall *call)
{
  return fk_session_selected_tiles (call->session)->len > 0;
}

static gboolean
has_tiles (const FkCall *call)
{
  return fk_document_list (fk_session_document (call->session), FK_KIND_TILE, 0)->len > 0;
}

static void
take_up (FkSession *session, const FkId *tiles, guint n_tiles)
{
  g_autoptr (FkGrid) stamp = fk_stamp_new_single (tiles[0]);
  fk_session_select_tiles (session, tiles, n_tiles);
  fk_session_set_stamp (session, stamp);
  fk_session_reveal (session, FK_PANE_ART);
}

static void
add (const FkCall *call)
{
  g_autoptr (GError) error = NULL;
  FkId tile = fk_tiles_add (fk_session_document (call->session), &error);
  if (tile != 0)
    take_up (call->session, &tile, 1);
  else
    fk_session_show_error (call->session, _ ("Could not add a tile"), error);
}

static void
duplicate (const FkCall *call)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) copies = fk_tiles_duplicate (fk_session_document (call->session),
                                                  fk_session_selected_tiles (call->session), &error);
  if (copies != NULL)
    take_up (call->session, (const FkId *) copies->data, copies->len);
  else
    fk_session_show_error (call->session, _ ("Could not duplicate the tiles"), error);
}

static void
edit (const FkCall *call)
{
  fk_pixel_editor_open (call->session);
}

static void
edit_terrains (const FkCall *call)
{
  fk_terrain_editor_open (call->session);
}

static void
replace_with (FkSession *session, const GArray *answer, GtkWidget *asker)
{
  fk_tiles_replace (fk_session_document (session), fk_session_selected_tiles (session),
                    fk_first_tile (answer));
}

static void
replace (const FkCall *call)
{
  guint n = fk_session_selected_tiles (call->session)->len;
  g_autofree char *question = g_strdup_printf (
      ngettext ("Choose what takes the place of %u selected tile, in every level and animation.",
                "Choose what takes the place of %u selected tiles, in every level and animation.", n),
      n);
  fk_ask_for_tiles (call->session, &(FkTileQuestion){ .title = _ ("Replace Everywhere"),
                                                      .question = question,
                                                      .accept = _ ("_Replace"),
                                                      .without = _ ("Leave _Empty"),
                                                      .answered = replace_with });
}

static void
delete_with (FkSession *session, const GArray *answer, GtkWidget *asker)
{
  fk_tiles_delete (fk_session_document (session), fk_session_selected_tiles (session),
                   fk_first_tile (answer));
}

static void
delete_selected (const FkCall *call)
{
  guint n_uses = fk_uses_count (fk_session_document (call->session), FK_KIND_TILE,
                                fk_session_selected_tiles (call->session));
  if (n_uses == 0) {
    fk_tiles_delete (fk_session_document (call->session), fk_session_selected_tiles (call->session), 0);
    return;
  }

  g_autofree char *question = g_strdup_printf (
      ngettext ("What you are deleting is used %u time. Choose the tile that takes its place.",
                "What you are deleting is used %u times. Choose the tile that takes its place.", n_uses),
      n_uses);
  fk_ask_for_tiles (call->session, &(FkTileQuestion){ .title = _ ("Delete Tiles"),
                                                      .question = question,
                                                      .accept = _ ("_Replace"),
                                                      .without = _ ("Leave _Empty"),
                                                      .answered = delete_with });
}

static void
merge_duplicates (const FkCall *call)
{
  guint n = fk_tiles_merge_duplicates (fk_session_document (call->session));
  if (n == 0)
    fk_session_notice (call->session, _ ("No two tiles have the same pixels, surface and animation."));
  else
    fk_session_notice (call->session, ngettext ("Merged %u duplicate tile.", "Merged %u duplicate tiles.", n),
                       n);
}

static void
select_unused (const FkCall *call)
{
  g_autoptr (GArray) unused = fk_tiles_find_unused (fk_session_document (call->session));
  if (unused->len > 0)
    take_up (call->session, (const FkId *) unused->data, unused->len);
  else
    fk_session_notice (call->session, _ ("Every tile is in use or has a name."));
}

static void
remove_unused (const FkCall *call)
{
  guint n = fk_tiles_remove_unused (fk_session_document (call->session));
  if (n == 0)
    fk_session_notice (call->session, _ ("Every tile is in use or has a name."));
  else
    fk_session_notice (call->session, ngettext ("Removed %u unused tile.", "Removed %u unused tiles.", n), n);
}

void
fk_tile_commands_add (FkSession *session)
{
  static const FkCommand of_some[] = {
    { "add-tile", N_ ("_New Tile"), NULL, add, .icon = "list-add-symbolic" },
    { "duplicate-tiles", N_ ("D_uplicate Tiles"), NULL, duplicate, has_selection,
      .icon = "edit-copy-symbolic" },
    { "edit-tile", N_ ("_Edit Pixels…"), NULL, edit, has_selection, .icon = "document-edit-symbolic" },
    { "replace-tiles", N_ ("_Replace Everywhere…"), "<Control>r", replace, has_selection },
    { "delete-tiles", N_ ("_Delete Tiles"), NULL, delete_selected, has_selection,
      .icon = "user-trash-symbolic" },
  };
  static const FkCommand of_all[] = {
    { "merge-tiles", N_ ("_Merge Duplicates"), NULL, merge_duplicates, has_tiles },
    { "select-unused", N_ ("_Select Unused"), NULL, select_unused, has_tiles },
    { "remove-unused", N_ ("Remo_ve Unused"), NULL, remove_unused, has_tiles },
    { "edit-terrains", N_ ("_Terrain Sets…"), NULL, edit_terrains, has_tiles,
      .icon = "view-app-grid-symbolic" },
  };
  fk_commands_add (session, FK_MENU_TILES, of_some, G_N_ELEMENTS (of_some), NULL);
  fk_commands_add (session, FK_MENU_TILES, of_all, G_N_ELEMENTS (of_all), NULL);
}
