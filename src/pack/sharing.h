/* Which levels share a bank. Those that need the very same art do, which costs nothing. Others do only if
 * their art would otherwise be too much for a floppy, and then with as little waste of memory as mends that.
 */
#pragma once

#include "pack/banks.h"

/* `banks` has one for each level. Returns, for each level, the first of those that it shares with. */
guint *fk_sharing_choose (FkDocument *document, const FkTarget *target, const FkBanks *banks,
                          FkNotices *notices);
