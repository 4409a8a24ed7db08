/* A message is its size, and then a GVariant. Plain structs travel in that as arrays of bytes. */
#include "host/protocol.h"

#include <string.h>

#include "base/files.h"

#define SETUP "(@ayuu)"
#define REQUEST "(u@ayub@ayu)"
#define BUFFER "(iibbb@ay@ay)"
#define SNAPSHOT "(@ay@ay@ay@ay@a(iibbbayay)s)"
#define REPLY "(usbmv)"

enum { MOST_PIXELS_ACROSS = 4096, N_SPRITE_CHANNELS = 8 };

static GBytes *
encode (GVariant *floating)
{
  g_autoptr (GVariant) message = g_variant_ref_sink (g_variant_new_variant (floating));
  guint64 size = g_variant_get_size (message);
  guint8 *bytes = g_malloc (sizeof size + size);
  memcpy (bytes, &size, sizeof size);
  g_variant_store (message, bytes + sizeof size);
  return g_bytes_new_take (bytes, sizeof size + size);
}

GBytes *
fk_game_message_read (FkReadFunc read, gpointer source)
{
  guint64 size = 0;
  if (!read (source, &size, sizeof size) || size > FK_MAX_FILE_SIZE)
    return NULL;
  g_autofree guint8 *bytes = g_malloc (size);
  return read (source, bytes, size) ? g_bytes_new_take (g_steal_pointer (&bytes), size) : NULL;
}

static GVariant *
decode (GBytes *message)
{
  g_autoptr (GVariant) boxed =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARIANT, message, FALSE));
  return g_variant_get_variant (boxed);
}

static GVariant *
wrap (gconstpointer data, gsize size)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, data, size, 1);
}

static GVariant *
wrap_bytes (GBytes *bytes)
{
  return g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

static GVariant *
wrap_array (GArray *array)
{
  return wrap (array->data, (gsize) array->len * g_array_get_element_size (array));
}

static GVariant *
wrap_pixels (const guint32 *pixels, int width, int height)
{
  return wrap (pixels, (gsize) width * (gsize) height * sizeof *pixels);
}

static gboolean
unwrap (GVariant *bytes, gpointer data, gsize size)
{
  if (g_variant_get_size (bytes) != size)
    return FALSE;
  memcpy (data, g_variant_get_data (bytes), size);
  return TRUE;
}

/* As a copy, which is aligned. */
static GBytes *
unwrap_bytes (GVariant *bytes)
{
  return g_bytes_new (g_variant_get_data (bytes), g_variant_get_size (bytes));
}

static GArray *
unwrap_array (GVariant *bytes, guint element_size)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, element_size), g_variant_get_data (bytes),
                              (guint) (g_variant_get_size (bytes) / element_size));
}

/* NULL unless there are that many. */
static guint32 *
unwrap_pixels (GVariant *bytes, int width, int height)
{
  gsize size = g_variant_get_size (bytes);
  gboolean fits = MIN (width, height) > 0 && MAX (width, height) <= MOST_PIXELS_ACROSS
                  && size == (gsize) width * (gsize) height * sizeof (guint32);
  return fits ? g_memdup2 (g_variant_get_data (bytes), size) : NULL;
}

/* To the game. */

GBytes *
fk_game_setup_encode (const FkGameSetup *setup)
{
  return encode (g_variant_new (SETUP, wrap_bytes (setup->pack), setup->level, setup->ram));
}

FkGameSetup
fk_game_setup_decode (GBytes *message)
{
  FkGameSetup setup = { NULL };
  g_autoptr (GVariant) fields = decode (message);
  g_autoptr (GVariant) pack = NULL;
  guint ram = 0;
  g_variant_get (fields, SETUP, &pack, &setup.level, &ram);
  setup.ram = ram;
  setup.pack = unwrap_bytes (pack);
  return setup;
}

GBytes *
fk_game_request_encode (const FkGameRequest *request)
{
  return encode (g_variant_new (REQUEST, request->offset, wrap_bytes (request->tail), request->most_frames,
                                request->inspects, wrap (&request->switches, sizeof request->switches),
                                request->forced_level));
}

FkGameRequest
fk_game_request_decode (GBytes *message)
{
  FkGameRequest request = { 0 };
  g_autoptr (GVariant) fields = decode (message);
  g_autoptr (GVariant) tail = NULL;
  g_autoptr (GVariant) switches = NULL;
  g_variant_get (fields, REQUEST, &request.offset, &tail, &request.most_frames, &request.inspects, &switches,
                 &request.forced_level);
  request.tail = unwrap_bytes (tail);
  unwrap (switches, &request.switches, sizeof request.switches);
  return request;
}

/* From the game. */

static GVariant *
wrap_snapshot (const FkSnapshot *snapshot)
{
  const FkPreviewState *state = &snapshot->state;
  GVariantBuilder buffers;
  g_variant_builder_init (&buffers, G_VARIANT_TYPE ("a(iibbbayay)"));
  for (guint i = 0; i < snapshot->buffers->len; i++) {
    const FkBufferPicture *buffer = snapshot->buffers->pdata[i];
    g_variant_builder_add (&buffers, BUFFER, buffer->width, buffer->height, buffer->is_pristine,
                           buffer->is_shown, buffer->is_back,
                           wrap_pixels (buffer->pixels, buffer->width, buffer->height),
                           wrap_array (buffer->marks));
  }
  return g_variant_new (SNAPSHOT, wrap (state, sizeof *state),
                        wrap_pixels (snapshot->pixels, state->display_width, state->display_height),
                        wrap (&snapshot->channels, sizeof snapshot->channels), wrap_array (snapshot->sprites),
                        g_variant_builder_end (&buffers), snapshot->listing);
}

static gboolean
add_buffer (GPtrArray *buffers, GVariant *fields)
{
  FkBufferPicture *buffer = g_new (FkBufferPicture, 1);
  g_autoptr (GVariant) pixels = NULL;
  g_autoptr (GVariant) marks = NULL;
  g_variant_get (fields, BUFFER, &buffer->width, &buffer->height, &buffer->is_pristine, &buffer->is_shown,
                 &buffer->is_back, &pixels, &marks);
  buffer->pixels = unwrap_pixels (pixels, buffer->width, buffer->height);
  buffer->marks = unwrap_array (marks, sizeof (FkMark));
  g_ptr_array_add (buffers, buffer);

  for (guint i = 0; i < buffer->marks->len; i++)
    if ((guint) g_array_index (buffer->marks, FkMark, i).kind > FK_MARK_RESTORED)
      return FALSE;
  return buffer->pixels != NULL;
}

static gboolean
channels_exist (const FkSnapshot *snapshot)
{
  for (guint i = 0; i < snapshot->sprites->len; i++) {
    int channel = g_array_index (snapshot->sprites, FkSpriteUse, i).channel;
    if (channel < -1 || channel >= N_SPRITE_CHANNELS)
      return FALSE;
  }
  return snapshot->channels.n_pairs <= N_SPRITE_CHANNELS / 2;
}

static FkSnapshot *
unwrap_snapshot (GVariant *fields)
{
  if (!g_variant_check_format_string (fields, SNAPSHOT, FALSE))
    return NULL;

  g_autoptr (FkSnapshot) snapshot = g_new0 (FkSnapshot, 1);
  g_autoptr (GVariant) state = NULL;
  g_autoptr (GVariant) pixels = NULL;
  g_autoptr (GVariant) channels = NULL;
  g_autoptr (GVariant) sprites = NULL;
  g_autoptr (GVariant) buffers = NULL;
  g_variant_get (fields, SNAPSHOT, &state, &pixels, &channels, &sprites, &buffers, &snapshot->listing);
  gboolean is_sound = unwrap (state, &snapshot->state, sizeof snapshot->state)
                      && unwrap (channels, &snapshot->channels, sizeof snapshot->channels);
  snapshot->pixels = unwrap_pixels (pixels, snapshot->state.display_width, snapshot->state.display_height);
  snapshot->sprites = unwrap_array (sprites, sizeof (FkSpriteUse));
  snapshot->buffers = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_buffer_picture_free);
  for (gsize i = 0; is_sound && i < g_variant_n_children (buffers); i++) {
    g_autoptr (GVariant) buffer = g_variant_get_child_value (buffers, i);
    is_sound = add_buffer (snapshot->buffers, buffer);
  }

  is_sound &= snapshot->pixels != NULL && snapshot->state.frames_per_second > 0 && channels_exist (snapshot)
              && (guint) snapshot->state.n_counters <= FK_MAX_COUNTERS;
  return is_sound ? g_steal_pointer (&snapshot) : NULL;
}

GBytes *
fk_game_reply_encode (const FkGameReply *reply)
{
  return encode (g_variant_new (REPLY, reply->played, reply->text, reply->uses_second_joystick,
                                reply->snapshot != NULL ? wrap_snapshot (reply->snapshot) : NULL));
}

FkGameReply *
fk_game_reply_decode (GBytes *message)
{
  g_autoptr (GVariant) fields = decode (message);
  if (!g_variant_check_format_string (fields, REPLY, FALSE))
    return NULL;

  g_autoptr (FkGameReply) reply = g_new0 (FkGameReply, 1);
  g_autoptr (GVariant) snapshot = NULL;
  guint played = 0;
  g_variant_get (fields, REPLY, &played, &reply->text, &reply->uses_second_joystick, &snapshot);
  reply->played = played;
  reply->snapshot = snapshot != NULL ? unwrap_snapshot (snapshot) : NULL;
  gboolean is_sound = played == FK_PLAYED_ALL || (played < FK_PLAYED_ALL && reply->snapshot != NULL);
  return is_sound ? g_steal_pointer (&reply) : NULL;
}

void
fk_game_reply_free (FkGameReply *reply)
{
  g_clear_pointer (&reply->snapshot, fk_snapshot_free);
  g_free (reply->text);
  g_free (reply);
}
