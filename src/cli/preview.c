#include "cli/cli.h"
#include "export/png.h"
#include "pack/inspect.h"
#include "pack/pack.h"
#include "pack/replay.h"
#include "pack/swarms.h"
#include "preview/playback.h"
#include "store/store.h"

static char *replay_path;
static gboolean reduce;

static const GOptionEntry options[] = {
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path, N_ ("The replay to play"), N_ ("FILE") },
  { "reduce", 0, 0, G_OPTION_ARG_NONE, &reduce, N_ ("Merge colours that the target has no room for") },
  { NULL },
};

typedef struct {
  GFile *folder;
  FkGuard *guard;
} Album;

static gboolean
save_shot (FkPreview *preview, const char *name, gpointer data, GError **error)
{
  const Album *album = data;
  FkPreviewState state = fk_preview_get_state (preview);
  g_autofree guint32 *pixels = g_new (guint32, (gsize) state.display_width * (gsize) state.display_height);
  fk_preview_draw (preview, pixels, state.display_width);

  g_autoptr (GBytes) png =
      fk_png_encode_rgb (state.display_width, state.display_height, pixels, state.display_width);
  g_autofree char *file_name = g_strconcat (name, ".png", NULL);
  g_autoptr (GFile) file = g_file_get_child (album->folder, file_name);
  fk_guard_add_side (album->guard, file, png, fk_png_is_own);
  return TRUE;
}

/* What is played. */
typedef struct {
  FkDocument *document; /* NULL for a pack */
  GBytes *pack, *replay;
  int level;
} Input;

static void
input_clear (Input *input)
{
  g_clear_object (&input->document);
  g_bytes_unref (input->pack);
  g_bytes_unref (input->replay);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Input, input_clear)

static gboolean
load_project (const FkInvocation *call, GBytes *bytes, Input *input, GError **error)
{
  input->document = fk_store_load_contents (call->input, bytes, NULL, error);
  const FkLevel *level = input->document != NULL ? fk_cli_level (call, input->document, error) : NULL;
  if (level == NULL)
    return FALSE;

  FkPackOptions packing = { fk_cli_target (call, input->document), call->level != NULL ? level->record.id : 0,
                            reduce };
  input->pack = fk_pack_build (input->document, &packing, call->notices, error);
  if (input->pack == NULL)
    return fk_blame_file (error, call->input);
  input->replay = fk_replay_load (replay_path, input->pack, error);
  return input->replay != NULL
         && (fk_pack_provide_for_swarms (&input->pack, input->replay, input->document, &packing,
                                         call->notices, error)
             || fk_blame_file (error, call->input));
}

static gboolean
choose_in_pack (const FkInvocation *call, GBytes *pack, int *level, GError **error)
{
  const FkTarget *target = fk_pack_target (pack);
  if (call->target != NULL && call->target != target)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("This pack is for the target %s. Leave --target out, or export it again."),
                    target->name);
  *level = call->level != NULL ? fk_pack_find_level (pack, call->level) : 0;
  return *level >= 0 || fk_fail (error, FK_ERROR_NOT_FOUND, _ ("There is no level \"%s\"."), call->level);
}

static gboolean
load_pack (const FkInvocation *call, GBytes *bytes, Input *input, GError **error)
{
  input->pack = fk_pack_validate (bytes, error);
  if (input->pack == NULL || !choose_in_pack (call, input->pack, &input->level, error))
    return fk_blame_file (error, call->input);
  input->replay = fk_replay_load (replay_path, input->pack, error);
  return input->replay != NULL
         && (fk_pack_check_swarms (input->pack, input->replay, (guint) input->level, error)
             || fk_blame_file (error, call->input));
}

static gboolean
run (const FkInvocation *call, GError **error)
{
  if (replay_path == NULL)
    return fk_cli_misuse (error, _ ("Say which replay to play, with --replay."));

  g_auto (Input) input = { NULL };
  g_autoptr (GBytes) bytes = fk_read_file (call->input, error);
  if (bytes == NULL || !(fk_pack_has_magic (bytes) ? load_pack : load_project) (call, bytes, &input, error))
    return FALSE;

  g_autoptr (FkGuard) guard = fk_cli_guard (call, input.document);
  g_autoptr (FkPreview) preview = fk_preview_new (input.pack, (guint) input.level);
  Album album = { call->output, guard };
  g_autofree char *figures =
      fk_preview_play (preview, input.replay, &(FkPlaybackHooks){ .shot = save_shot, .data = &album }, error);
  if (figures == NULL || !fk_guard_commit (guard, error))
    return FALSE;

  g_print ("%s\n", figures);
  return TRUE;
}

const FkSubcommand fk_command_preview = {
  .name = "preview",
  .input = N_ ("PROJECT|PACK"),
  .usage = N_ ("--replay FILE -o FOLDER"),
  .summary = N_ ("Play a replay on a modelled machine, and save its shots"),
  .details = N_ ("Each shot becomes FOLDER/NAME.png. The last line gives the frames made, how many would be "
                 "late, and the raster lines that a frame takes; the times are estimates."),
  .shared_options = FK_CLI_OUTPUT | FK_CLI_LEVEL | FK_CLI_TARGET,
  .options = options,
  .run = run,
};
