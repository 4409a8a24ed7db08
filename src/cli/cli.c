#include "cli/cli.h"

#include <stdio.h>

#include "store/store.h"

gboolean
fk_cli_misuse (GError **error, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

int
fk_cli_choose (const char *option, const char *value, const char *const *names, GError **error)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], value) == 0)
      return i;

  g_autofree char *choices = g_strjoinv (", ", (GStrv) names);
  fk_cli_misuse (error, _ ("%s cannot be \"%s\". Choose one of: %s."), option, value, choices);
  return -1;
}

GFile *
fk_cli_file (const char *path)
{
  g_autofree char *ended = g_strconcat (path, "/", NULL);
  char *last_step_up = g_strrstr (ended, "/../");
  if (last_step_up == NULL || last_step_up == ended)
    return g_file_new_for_path (path);

  *last_step_up = '\0';
  g_autoptr (GFile) folder = fk_cli_file (ended);
  g_autoptr (GFile) real = fk_file_follow_links (folder);
  return g_file_resolve_relative_path (real, last_step_up + 1);
}

static char *
list_levels (const GPtrArray *levels)
{
  GString *list = g_string_new (NULL);
  for (guint i = 0; i < levels->len; i++)
    g_string_append_printf (list, "%s%u \"%s\"", i > 0 ? ", " : "", i + 1,
                            ((const FkLevel *) levels->pdata[i])->name);
  return g_string_free (list, FALSE);
}

static const FkLevel *
find_level (const GPtrArray *levels, const char *wanted, GError **error)
{
  const FkLevel *found = NULL;
  guint n_found = 0;
  for (guint i = 0; i < levels->len; i++)
    if (g_str_equal (((const FkLevel *) levels->pdata[i])->name, wanted)) {
      found = levels->pdata[i];
      n_found++;
    }
  if (n_found == 1)
    return found;

  guint64 number = 0;
  if (g_ascii_string_to_unsigned (wanted, 10, 1, levels->len, &number, NULL))
    return levels->pdata[number - 1];

  g_autofree char *list = list_levels (levels);
  if (n_found == 0)
    fk_fail (error, FK_ERROR_NOT_FOUND, _ ("there is no level \"%s\". The levels are: %s."), wanted, list);
  else
    fk_fail (error, FK_ERROR_INVALID, _ ("several levels are called \"%s\". Give its number: %s."), wanted,
             list);
  return NULL;
}

const FkLevel *
fk_cli_level (const FkInvocation *call, FkDocument *document, GError **error)
{
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  const FkLevel *level = NULL;
  if (levels->len == 0)
    fk_fail (error, FK_ERROR_NOT_FOUND, _ ("the project has no levels. Add or import one first."));
  else
    level = call->level == NULL ? levels->pdata[0] : find_level (levels, call->level, error);

  if (level == NULL)
    fk_blame_file (error, call->input);
  return level;
}

const FkTarget *
fk_cli_target (const FkInvocation *call, FkDocument *document)
{
  return call->target != NULL ? call->target : fk_target_get (fk_document_project (document)->target);
}

FkGuard *
fk_cli_guard (const FkInvocation *call, FkDocument *document)
{
  FkGuard *guard = fk_guard_new (document, call->force, call->notices);
  fk_guard_protect_inputs (guard, call->inputs);
  return guard;
}

gboolean
fk_cli_save (const FkInvocation *call, FkDocument *document, GFile *file, FkReplace replace, GError **error)
{
  g_autoptr (GBytes) bytes = fk_store_encode (document, file, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr (FkGuard) guard = fk_cli_guard (call, document);
  fk_guard_add_project (guard, file, bytes, replace);
  return fk_guard_commit (guard, error);
}

void
fk_cli_print_data (const char *text)
{
  fputs (text, stdout);
}
