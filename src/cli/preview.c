#include "cli/cli.h"
#include "export/png.h"
#include "export/symbols.h"
#include "host/game-process.h"
#include "pack/inspect.h"
#include "pack/pack.h"
#include "pack/replay.h"
#include "pack/swarms.h"
#include "store/store.h"

static char *replay_path, *game_path;
static gboolean reduce;

static const GOptionEntry options[] = {
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path, N_ ("The replay to play"), N_ ("FILE") },
  { "game", 0, 0, G_OPTION_ARG_FILENAME, &game_path, N_ ("Play your own game, from its desktop build"),
    N_ ("FILE") },
  { "reduce", 0, 0, G_OPTION_ARG_NONE, &reduce, N_ ("Merge colours that the target has no room for") },
  { NULL },
};

typedef struct {
  GFile *folder;
  FkGuard *guard;
} Album;

static void
save_shot (const Album *album, const char *name, const FkSnapshot *shot)
{
  int width = shot->state.display_width;
  g_autoptr (GBytes) png = fk_png_encode_rgb (width, shot->state.display_height, shot->pixels, width);
  g_autofree char *file_name = g_strconcat (name, ".png", NULL);
  g_autoptr (GFile) file = g_file_get_child (album->folder, file_name);
  fk_guard_add_side (album->guard, file, png, fk_png_is_own);
}

static gboolean
take_shot (FkPreview *preview, const char *name, gpointer album, GError **error)
{
  g_autoptr (FkSnapshot) shot = fk_snapshot_take (preview, FALSE);
  save_shot (album, name, shot);
  return TRUE;
}

/* What is played. */
typedef struct {
  FkDocument *document; /* NULL for a pack */
  GBytes *pack, *replay;
  GBytes *symbols; /* the pack's C header, for a game */
  int level;
  FkRam ram;
} Input;

static void
input_clear (Input *input)
{
  g_clear_object (&input->document);
  g_bytes_unref (input->pack);
  g_bytes_unref (input->replay);
  g_bytes_unref (input->symbols);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Input, input_clear)

static gboolean
list_symbols (const FkPackOptions *packing, Input *input, GError **error)
{
  g_autoptr (FkSymbolFiles) symbols = fk_symbols_of_pack (input->document, packing, error);
  input->symbols = symbols != NULL ? fk_symbol_files_header (symbols) : NULL;
  return symbols != NULL;
}

static gboolean
load_project (const FkInvocation *call, GBytes *bytes, Input *input, GError **error)
{
  input->document = fk_store_load_contents (call->input, bytes, NULL, error);
  const FkLevel *level = input->document != NULL ? fk_cli_level (call, input->document, error) : NULL;
  if (level == NULL)
    return FALSE;

  input->ram = fk_document_project (input->document)->memory;

  /* A game may go to any level, so it gets them all, and only starts in the one that is named. */
  FkPackOptions packing = { fk_cli_target (call, input->document), .reduce = reduce };
  if (game_path != NULL && call->level != NULL)
    input->level = (int) fk_document_index_of (input->document, &level->record);
  else if (call->level != NULL)
    packing.level = level->record.id;
  input->pack = fk_pack_build (input->document, &packing, call->notices, error);
  if (input->pack == NULL || (game_path != NULL && !list_symbols (&packing, input, error)))
    return fk_blame_file (error, call->input);
  if (call->level == NULL)
    input->level = (int) fk_pack_starting_level (input->pack);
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
  *level = call->level != NULL ? fk_pack_find_level (pack, call->level) : (int) fk_pack_starting_level (pack);
  return *level >= 0 || fk_fail (error, FK_ERROR_NOT_FOUND, _ ("There is no level \"%s\"."), call->level);
}

static gboolean
read_symbols (GFile *pack, Input *input, GError **error)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (pack), ".h", NULL);
  g_autoptr (GFile) header = fk_cli_file (path);
  input->symbols = fk_read_file (header, error);
  return input->symbols != NULL;
}

static gboolean
load_pack (const FkInvocation *call, GBytes *bytes, Input *input, GError **error)
{
  input->pack = fk_pack_validate (bytes, error);
  if (input->pack == NULL || !choose_in_pack (call, input->pack, &input->level, error))
    return fk_blame_file (error, call->input);
  if (game_path != NULL && !read_symbols (call->input, input, error))
    return FALSE;
  input->replay = fk_replay_load (replay_path, input->pack, error);
  return input->replay != NULL
         && (fk_pack_check_swarms (input->pack, input->replay, (guint) input->level, error)
             || fk_blame_file (error, call->input));
}

/* These two return the @DONE line. */

static char *
play_standard_game (const Input *input, Album *album, GError **error)
{
  g_autoptr (FkPreview) preview = fk_preview_new (input->pack, (guint) input->level);
  fk_preview_set_ram (preview, input->ram);
  return fk_preview_play (preview, input->replay, &(FkPlaybackHooks){ .shot = take_shot, .data = album },
                          error);
}

static char *
play_own_game (const Input *input, const Album *album, GError **error)
{
  g_autoptr (GFile) program = fk_cli_file (game_path);
  FkGameSetup setup = { input->pack, (guint) input->level, input->ram };
  g_autoptr (FkGameProcess) game = fk_game_process_new (program, &setup, input->symbols, error);
  if (game == NULL)
    return NULL;

  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  FkGameRequest request = { .tail = input->replay,
                            .most_frames = G_MAXUINT,
                            .switches = { .objects = TRUE, .forced_object = -1 } };
  for (;;) {
    g_autoptr (FkGameReply) reply = fk_game_process_call (game, &request, error);
    if (reply == NULL || reply->played == FK_PLAYED_ALL)
      return reply != NULL ? g_steal_pointer (&reply->text) : NULL;
    if (reply->played == FK_PLAYED_SHOT)
      save_shot (album, reply->text, reply->snapshot);
    request.offset = (guint) g_bytes_get_size (input->replay);
    request.tail = nothing;
  }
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
  Album album = { call->output, guard };
  g_autofree char *figures =
      game_path != NULL ? play_own_game (&input, &album, error) : play_standard_game (&input, &album, error);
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
                 "late, and the raster lines that a frame takes; the times are estimates, and leave out a "
                 "game's own code."),
  .shared_options = FK_CLI_OUTPUT | FK_CLI_LEVEL | FK_CLI_TARGET,
  .options = options,
  .run = run,
};
