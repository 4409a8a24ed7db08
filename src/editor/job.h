/* Long work, in a thread. The status bar shows its progress and a button that cancels it, and the designer
 * goes on editing, so give the work a snapshot and never the session's document. */
#pragma once

#include "editor/session.h"

typedef struct FkJob FkJob;

/* In the thread. It leaves its results in `data`. */
typedef gboolean (*FkJobWork) (FkJob *job, gpointer data, GError **error);
/* In the main thread, between gestures and dialogs; `error` is NULL if the work succeeded. It is not called
 * if the job was cancelled, or if the project or the window has been closed meanwhile. */
typedef void (*FkJobDone) (FkSession *session, gpointer data, const GError *error);

/* `title` is such as "Exporting cave.adf". `free_data` is called last, in the main thread. */
FkJob *fk_job_start (FkSession *session, const char *title, FkJobWork work, FkJobDone done, gpointer data,
                     GDestroyNotify free_data);

/* For work whose outcome must be known. Call it straight after the start. */
void fk_job_forbid_cancelling (FkJob *job);

/* For the work. Until it tells a fraction, the bar only shows that it is busy. */
GCancellable *fk_job_cancellable (FkJob *job);
void fk_job_set_progress (FkJob *job, double fraction);

/* For the status bar, which "jobs-changed" tells when a job starts or ends. */
FkJob *fk_job_current (FkSession *session); /* the oldest, or NULL */
const char *fk_job_title (const FkJob *job);
double fk_job_progress (const FkJob *job); /* negative if unknown */
gboolean fk_job_can_cancel (const FkJob *job);
void fk_job_cancel (FkJob *job);
