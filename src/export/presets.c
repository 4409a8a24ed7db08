#include "export/presets.h"

#include <glib/gi18n.h>
#include <string.h>

#define ACE_NAME "ace"

FkPreset *
fk_preset_new_ace (void)
{
  FkPreset *preset = fk_record_new (FK_KIND_PRESET);
  fk_set_text (&preset->name, ACE_NAME);
  preset->format = FK_FORMAT_RAW;
  preset->ace = TRUE;
  /* ACE's tile buffer holds bytes, indexed by column and then by row. */
  preset->map = FK_MAP_BYTES;
  preset->map_columns = TRUE;
  return preset;
}

const FkPreset *
fk_preset_find (FkDocument *document, const char *name)
{
  const GPtrArray *presets = fk_document_list (document, FK_KIND_PRESET, 0);
  for (guint i = 0; i < presets->len; i++)
    if (g_str_equal (((const FkPreset *) presets->pdata[i])->name, name))
      return presets->pdata[i];
  return NULL;
}

FkPreset *
fk_preset_open (FkDocument *document, const char *name, GError **error)
{
  const FkPreset *saved = fk_preset_find (document, name);
  if (saved != NULL)
    return fk_record_copy (saved);
  if (g_ascii_strcasecmp (name, ACE_NAME) == 0)
    return fk_preset_new_ace ();

  const GPtrArray *presets = fk_document_list (document, FK_KIND_PRESET, 0);
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < presets->len; i++)
    g_string_append_printf (names, "\"%s\", ", ((const FkPreset *) presets->pdata[i])->name);
  g_string_append (names, "\"" ACE_NAME "\"");
  fk_fail (error, FK_ERROR_NOT_FOUND, _ ("There is no preset \"%s\". The presets are: %s."), name,
           names->str);
  return NULL;
}

void
fk_preset_save (FkDocument *document, const FkPreset *preset)
{
  const FkPreset *old = fk_preset_find (document, preset->name);
  FkPreset *saved = fk_record_copy (preset);
  saved->record.id = old != NULL ? old->record.id : 0;
  fk_document_begin (document, _ ("Save Preset"));
  if (old != NULL)
    fk_document_replace (document, saved);
  else
    fk_document_add (document, saved);
  fk_document_commit (document);
}

void
fk_preset_delete (FkDocument *document, const FkPreset *preset)
{
  fk_document_begin (document, _ ("Delete Preset"));
  fk_document_remove (document, preset);
  fk_document_commit (document);
}

gboolean
fk_format_heeds (FkFormat format, const FkField *field)
{
  gboolean is_program = format == FK_FORMAT_EXE || format == FK_FORMAT_DISK;
  switch (field->offset) {
  case offsetof (FkPreset, replay):
  case offsetof (FkPreset, player):
  case offsetof (FkPreset, files):
    return is_program;
  case offsetof (FkPreset, compress):
    return is_program || format == FK_FORMAT_PACK;
  default:
    return field->offset < offsetof (FkPreset, layout) || format == FK_FORMAT_RAW;
  }
}

const FkTarget *
fk_preset_target (const FkPreset *preset, FkDocument *document)
{
  return fk_target_get (preset->target != FK_INHERIT ? preset->target
                                                     : fk_document_project (document)->target);
}

static gboolean
has_suffix (const char *name, const char *suffix)
{
  g_autofree char *small = g_ascii_strdown (name, -1);
  return *suffix != '\0' && g_str_has_suffix (small, suffix);
}

/* As when an Amiga's disk is to be called game.st. */
static gboolean
is_named_for_another_machine (const FkPreset *preset, const FkTarget *target)
{
  return fk_format_of_name (preset->output) == preset->format
         && !has_suffix (preset->output, fk_format_suffix (preset->format, target));
}

gboolean
fk_preset_is_sound (const FkPreset *preset, const FkTarget *target, GError **error)
{
  if (is_named_for_another_machine (preset, target))
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("The output's name ends as another machine's files do, but the target is the %s. "
                       "Choose another target, or another name."),
                    target->title);
  if (preset->format != FK_FORMAT_RAW)
    return TRUE;
  if (preset->hardware_sprites && !target->has_sprites)
    return fk_fail (error, FK_ERROR_UNSUPPORTED,
                    _ ("The %s has no hardware sprites. Leave them out, or choose an Amiga."), target->title);
  if (preset->ace && !fk_target_is_amiga (target))
    return fk_fail (error, FK_ERROR_UNSUPPORTED,
                    _ ("ACE does not run on the %s. Choose the target amiga or aga."), target->title);
  if (preset->ace && (preset->layout == FK_LAYOUT_ATARI || preset->palette != FK_ENTRIES_TARGET))
    return fk_fail (error, FK_ERROR_UNSUPPORTED,
                    _ ("ACE's files have an Amiga's layouts and a palette of their own. "
                       "Leave the layout and the palette as the target has them."));
  return TRUE;
}

const char *
fk_format_suffix (FkFormat format, const FkTarget *target)
{
  static const char *const suffixes[][2] = {
    [FK_FORMAT_PACK] = { ".fpk", ".fpk" }, [FK_FORMAT_EXE] = { "", ".prg" },
    [FK_FORMAT_DISK] = { ".adf", ".st" },  [FK_FORMAT_RAW] = { "", "" },
    [FK_FORMAT_TMX] = { ".tmx", ".tmx" },
  };
  return suffixes[format][target->family];
}

int
fk_format_of_name (const char *name)
{
  for (int format = FK_FORMAT_PACK; format <= FK_FORMAT_TMX; format++)
    for (int target = 0; target < FK_N_TARGETS; target++)
      if (has_suffix (name, fk_format_suffix (format, fk_target_get (target))))
        return format;
  return -1;
}

char *
fk_output_follow_suffix (const char *output, const char *old, const char *suffix)
{
  gboolean has_old = *old != '\0' ? g_str_has_suffix (output, old) : fk_format_of_name (output) < 0;
  if (!has_old || *output == '\0')
    return g_strdup (output);
  g_autofree char *stem = g_strndup (output, strlen (output) - strlen (old));
  return g_strconcat (stem, suffix, NULL);
}
