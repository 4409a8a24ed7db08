/* Cut, Copy, Paste and Delete. They work on objects with an object tool, and otherwise on cells.
 *
 * The clipboard holds a piece twice: as itself for this program, and as bytes for another. */
#include <glib/gi18n.h>

#include "editor/canvas/commands/commands.h"
#include "editor/canvas/tools/object-selection.h"
#include "editor/canvas/tools/piece.h"
#include "editor/canvas/tools/selection.h"
#include "model/paint/placements.h"
#include "store/clipboard.h"

#define FK_TYPE_PIECE (fk_piece_get_type ())
GType fk_piece_get_type (void);
G_DEFINE_BOXED_TYPE (FkPiece, fk_piece, fk_piece_ref, fk_piece_unref)

static GdkClipboard *
clipboard_of (const FkToolState *state)
{
  return gtk_widget_get_clipboard (state->canvas);
}

static gboolean
works_on_objects (const FkToolState *state)
{
  return fk_tool_current (state->session)->group == FK_TOOLS_OBJECTS;
}

static gboolean
has_selection (const FkCall *call)
{
  return works_on_objects (call->data) ? fk_session_selected_objects (call->session)->len > 0
                                       : fk_session_selected_cells (call->session) != NULL;
}

static void
offer (FkToolState *state, const FkPiece *piece)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = fk_piece_to_bytes (piece, &error);
  GdkContentProvider *forms[2] = { gdk_content_provider_new_typed (FK_TYPE_PIECE, piece) };
  if (bytes != NULL)
    forms[1] = gdk_content_provider_new_for_bytes (FK_PIECE_MIME_TYPE, bytes);
  else
    fk_session_notice (state->session, "%s", error->message);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (forms, bytes != NULL ? 2 : 1);
  gdk_clipboard_set_content (clipboard_of (state), content);
}

typedef enum { COPIES = 1, DELETES = 2, CUTS = COPIES | DELETES } Taking;

static FkPiece *
take_objects (FkToolState *state, Taking taking)
{
  const GArray *ids = fk_session_selected_objects (state->session);
  FkPiece *piece = taking & COPIES ? fk_piece_of_objects (fk_tool_document (state), ids) : NULL;
  if (taking & DELETES)
    fk_placements_delete (fk_tool_document (state), ids);
  return piece;
}

static FkPiece *
take_cells (FkToolState *state, Taking taking, GError **error)
{
  FkScope scope = fk_selection_scope (state);
  if (taking == COPIES)
    return fk_piece_copy (&scope, error);
  if (!fk_selection_check_layers (state))
    return NULL;
  if (taking == CUTS)
    return fk_piece_cut (&scope, error);
  fk_scope_erase (&scope, error);
  return NULL;
}

static void
take (const FkCall *call)
{
  FkToolState *state = call->data;
  GError *error = NULL;
  fk_document_begin (fk_tool_document (state), call->value == CUTS ? _ ("Cut") : _ ("Delete"));
  g_autoptr (FkPiece) piece =
      works_on_objects (state) ? take_objects (state, call->value) : take_cells (state, call->value, &error);
  fk_document_commit (fk_tool_document (state));
  if (fk_tool_report (state, error) && piece != NULL)
    offer (state, piece);
}

/* Objects go straight to the pointer, or failing that to the middle of the canvas, and snap there. */
static void
paste_objects (FkToolState *state, const FkPiece *piece, gboolean in_place)
{
  FkDocument *document = fk_tool_document (state);
  FkPoint to =
      state->is_over_canvas ? state->now.pixel : fk_middle_of (fk_session_viewport (state->session).visible);
  FkArea cells = fk_piece_cells_at (piece, fk_cell_under (to));
  fk_document_begin (document, _ ("Paste"));
  g_autoptr (GArray) ids =
      fk_piece_tool_paste (state, piece, in_place ? piece->source.corner : (FkPoint){ cells.x, cells.y });
  if (ids != NULL && !in_place) {
    g_autoptr (GPtrArray) pasted = fk_placements_copy (document, ids);
    FkPoint from = fk_middle_of (fk_placements_bounds (document, pasted));
    fk_placements_move (document, ids, (FkPoint){ to.x - from.x, to.y - from.y },
                        state->options[FK_OPTION_SNAP]);
  }
  fk_document_commit (document);
  if (ids == NULL)
    return;
  fk_objects_select (state, ids);
  fk_session_set_tool (state->session, "objects");
}

static void
paste_piece (FkToolState *state, const FkPiece *piece, gboolean in_place)
{
  if (fk_piece_list (piece, FK_KIND_LAYER)->len == 0) {
    paste_objects (state, piece, in_place);
    return;
  }

  fk_selection_set (state, NULL);
  if (in_place) {
    g_autoptr (GArray) ids = fk_piece_tool_paste (state, piece, piece->source.corner);
  } else {
    fk_tool_set_piece (state, fk_piece_ref (piece), 0);
    fk_session_set_tool (state->session, "paste");
  }
}

/* A paste that waits for another program. */
typedef struct {
  GtkWidget *canvas; /* which keeps `state` alive */
  FkToolState *state;
  gboolean in_place;
  char buffer[FK_MAX_PIECE_BYTES + 1];
} Reading;

static void
finish_reading (Reading *reading, gsize length, GError *error)
{
  FkToolState *state = reading->state;
  g_autoptr (GBytes) bytes = g_bytes_new (reading->buffer, length);
  g_autoptr (FkPiece) piece = error == NULL ? fk_piece_from_bytes (bytes, &error) : NULL;
  if (error != NULL)
    fk_session_notice (state->session, _ ("Could not paste: %s"), error->message);
  else if (fk_session_window (state->session) != NULL && fk_session_layer (state->session) != NULL
           && !fk_document_in_gesture (fk_tool_document (state)) && state->dragging == NULL)
    paste_piece (state, piece, reading->in_place);
  g_clear_error (&error);
  g_object_unref (reading->canvas);
  g_free (reading);
}

static void
on_read (GObject *stream, GAsyncResult *result, gpointer reading)
{
  GError *error = NULL;
  gsize length = 0;
  g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, &length, &error);
  finish_reading (reading, length, error);
}

static void
on_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Reading *reading = data;
  GError *error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);
  if (stream != NULL)
    g_input_stream_read_all_async (stream, reading->buffer, sizeof reading->buffer, G_PRIORITY_DEFAULT, NULL,
                                   on_read, reading);
  else
    finish_reading (reading, 0, error);
}

static gboolean
can_paste (const FkCall *call)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard_of (call->data));
  return fk_call_has_layer (call)
         && (gdk_content_formats_contain_gtype (formats, FK_TYPE_PIECE)
             || gdk_content_formats_contain_mime_type (formats, FK_PIECE_MIME_TYPE));
}

static void
paste (const FkCall *call)
{
  FkToolState *state = call->data;
  GdkContentProvider *own = gdk_clipboard_get_content (clipboard_of (state));
  g_auto (GValue) piece = G_VALUE_INIT;
  if (own != NULL && gdk_content_provider_get_value (own, g_value_init (&piece, FK_TYPE_PIECE), NULL)) {
    paste_piece (state, g_value_get_boxed (&piece), call->value);
    return;
  }

  Reading *reading = g_new (Reading, 1);
  reading->canvas = g_object_ref (state->canvas);
  reading->state = state;
  reading->in_place = call->value;
  gdk_clipboard_read_async (clipboard_of (state), (const char *[]){ FK_PIECE_MIME_TYPE, NULL },
                            G_PRIORITY_DEFAULT, NULL, on_opened, reading);
}

void
fk_add_clipboard_commands (FkToolState *state)
{
  static const FkCommand commands[] = {
    { "cut", N_ ("Cu_t"), "<Control>x", take, has_selection, .value = CUTS },
    { "copy", N_ ("_Copy"), "<Control>c", take, has_selection, .value = COPIES },
    { "paste", N_ ("_Paste"), "<Control>v", paste, can_paste },
    { "paste-in-place", N_ ("Paste in P_lace"), "<Control><Shift>v", paste, can_paste, .value = TRUE },
    { "delete", N_ ("_Delete"), "Delete BackSpace", take, has_selection, .value = DELETES,
      .icon = "user-trash-symbolic" },
  };
  fk_commands_add (state->session, FK_MENU_EDIT, commands, G_N_ELEMENTS (commands), state);
  g_signal_connect_object (clipboard_of (state), "changed", G_CALLBACK (fk_session_queue_update),
                           state->session, G_CONNECT_SWAPPED);
}
