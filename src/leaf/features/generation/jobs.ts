import type { GenerationRequest, GenerationView } from "#contract/generation.ts";
import { refuse } from "#domain/refusal.ts";
import { isSameJson } from "#domain/same.ts";
import { Problem } from "#leaf/platform/http/problem.ts";
import type { Platform } from "#leaf/platform/index.ts";
import type { Author, Change } from "#leaf/platform/journal/change.ts";
import type { Maker, Order } from "./maker.ts";

export const MAX_UNFINISHED = 5;
const MAX_KEPT = 50;

interface Job extends Order {
  id: string;
  status: GenerationView["status"];
  startedMs: number;
  endedMs?: number;
  abort: () => void;
}

export interface Jobs {
  start: (change: Change, author: Author, request: GenerationRequest) => GenerationView;
  read: (id: string) => GenerationView;
  cancel: (id: string) => GenerationView;
  close: () => Promise<void>;
}

/** One at a time, since a venue's model server is often one small computer. They live in memory. */
export function createJobs({ machine, time, onError }: Platform, make: Maker): Jobs {
  const jobs = new Map<string, Job>();
  const unfinished = (): Job[] => [...jobs.values()].filter(({ status }) => status === "running");
  let line = Promise.resolve();

  function get(id: string): Job {
    const job = jobs.get(id);
    if (job) return job;
    throw new Problem(404, "generation_not_found", "Felt no longer has this, as after a restart. Ask again.");
  }

  function view({ id, status, progress, startedMs, endedMs = time.nowMs() }: Job): GenerationView {
    const fault = status === "done" || status === "failed" ? progress.fault : null;
    return { id, status, ...progress, fault, elapsedMs: Math.round(endedMs - startedMs) };
  }

  function end(job: Job, status: Job["status"]): void {
    if (job.status === "running") Object.assign(job, { status, endedMs: time.nowMs() });
    job.abort();
  }

  async function run(job: Job): Promise<void> {
    try {
      if (job.status === "running") end(job, (await make(job)) ? "done" : "failed");
    } catch (error) {
      onError(error);
      job.progress.fault = "Something went wrong inside Felt.";
      end(job, "failed");
    }
  }

  function admit(job: Job): void {
    jobs.set(job.id, job);
    const oldest = [...jobs.values()].find(({ status }) => status !== "running");
    if (oldest && jobs.size > MAX_KEPT) jobs.delete(oldest.id);
    line = line.then(() => run(job));
  }

  return {
    start(change, author, request) {
      // Someone whose reply was lost asks again, perhaps under a new key.
      const twin = unfinished().find(
        (job) => job.author.operatorId === author.operatorId && isSameJson(job.request, request),
      );
      if (twin) return view(twin);
      if (unfinished().length >= MAX_UNFINISHED)
        refuse(
          "generator_busy",
          `${MAX_UNFINISHED} cards or pictures are already being made. Try again soon.`,
        );
      const ended = new AbortController();
      const job: Job = {
        id: machine.newId(),
        status: "running",
        startedMs: time.nowMs(),
        request,
        author,
        signal: ended.signal,
        abort: () => ended.abort(),
        progress: { stage: "queued", characters: 0, sign: null, mediaId: null, fault: null },
      };
      change.afterCommit(() => admit(job));
      return view(job);
    },
    read: (id) => view(get(id)),
    cancel(id) {
      end(get(id), "cancelled");
      return view(get(id));
    },
    close() {
      for (const job of unfinished()) end(job, "cancelled");
      return line;
    },
  };
}
