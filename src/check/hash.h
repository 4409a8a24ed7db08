/* 64-bit hashes, by which a check finds that what it reads is as it was the last time. */
#pragma once

#include <glib.h>

/* Never 0. */
static inline guint64
fk_hash_add (guint64 hash, guint64 value)
{
  hash = (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9U + value + 1;
  return (hash ^ hash >> 32) * 0x9e3779b97f4a7c15U | 1;
}

static inline guint64
fk_hash_add_bytes (guint64 hash, gconstpointer data, gsize size)
{
  for (const guint8 *byte = data; size > 0; size--)
    hash = fk_hash_add (hash, *byte++);
  return hash;
}

static inline guint64
fk_hash_add_pair (guint64 hash, int first, int second)
{
  return fk_hash_add (hash, (guint64) (guint32) first << 32 | (guint32) second);
}
