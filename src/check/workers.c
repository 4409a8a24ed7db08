#include "check/workers.h"

/* Each has a level's maps and an exploration in memory. */
enum { MOST_WORKERS = 4 };

typedef struct {
  FkWorkFunc work;
  gpointer data;
  guint count;
  int next;
} Queue;

typedef struct {
  Queue *queue;
  FkDocument *document;
  GThread *thread;
} Worker;

static gpointer
take_turns (gpointer data)
{
  const Worker *worker = data;
  Queue *queue = worker->queue;
  for (guint number; (number = (guint) g_atomic_int_add (&queue->next, 1)) < queue->count;)
    queue->work (worker->document, number, queue->data);
  return NULL;
}

void
fk_work_in_parallel (FkDocument *document, guint count, FkWorkFunc work, gpointer data)
{
  Queue queue = { work, data, count };
  guint n_workers = MIN (MIN (g_get_num_processors (), MOST_WORKERS), count);
  Worker workers[MOST_WORKERS] = { { &queue, document } };
  for (guint i = 1; i < n_workers; i++) {
    workers[i] = (Worker){ &queue, fk_document_snapshot (document) };
    workers[i].thread = g_thread_new ("checker", take_turns, &workers[i]);
  }
  take_turns (&workers[0]);
  for (guint i = 1; i < n_workers; i++) {
    g_thread_join (workers[i].thread);
    g_object_unref (workers[i].document);
  }
}
