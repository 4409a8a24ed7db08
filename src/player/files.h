/* Files beside the program, through the system's own calls. */
#pragma once

#include "engine/payload.h"

enum {
  FK_LONGEST_FOLDER = 255, /* that the program is in */
  FK_PATH_SIZE = FK_LONGEST_FOLDER + FK_LONGEST_OWN_PATH + 1,
};

typedef int32_t FkFile;
enum { FK_NO_FILE = -1 };

/* Each machine has these. All need the system running, and none makes it ask the user for anything. */

/* The name has "/" after each folder. */
FkFile fk_file_open (const char *name);
void fk_file_close (FkFile file);
bool fk_file_seek (FkFile file, uint32_t offset);
/* The bytes that it read, or a negative number. */
int32_t fk_file_take (FkFile file, void *buffer, uint32_t size);
/* The system cannot see a disk being changed while the machine is ours. This has it look. */
void fk_files_notice_new_disk (void);

/* Joins the name to the folder of the file `beside`, which is given by its first `length` characters and
 * ends in a name of its own, if any. Returns false if that is too long. */
bool fk_path_beside (char path[FK_PATH_SIZE], const char *beside, uint32_t length, const char *name,
                     char separator);
