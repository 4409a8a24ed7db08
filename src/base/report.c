#include "base/report.h"

GQuark
fk_error_quark (void)
{
  return g_quark_from_static_string ("fk-error");
}

gboolean
fk_fail (GError **error, FkError code, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (FK_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}

FkNotices *
fk_notices_new (void)
{
  FkNotices *notices = g_new (FkNotices, 1);
  notices->lines = g_ptr_array_new_with_free_func (g_free);
  notices->said = g_hash_table_new (g_str_hash, g_str_equal);
  return notices;
}

void
fk_notices_free (FkNotices *notices)
{
  g_hash_table_unref (notices->said);
  g_ptr_array_unref (notices->lines);
  g_free (notices);
}

void
fk_notices_add (FkNotices *notices, const char *format, ...)
{
  if (notices == NULL)
    return;

  va_list arguments;
  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_hash_table_contains (notices->said, line)) {
    g_hash_table_add (notices->said, line);
    g_ptr_array_add (notices->lines, g_steal_pointer (&line));
  }
}
