import { resolve } from "node:path";
import type { Router } from "#leaf/platform/http/router.ts";
import type { Platform } from "#leaf/platform/index.ts";
import { faultOfPath, watchList } from "./file.ts";
import { createRunner } from "./runner.ts";

const FAULTS_SHOWN = 3;

export interface Dependencies extends Platform {
  dataDir: string;
}

export interface Programs {
  /** Whether the box's owner has listed it. */
  has: (name: string) => boolean;
  /** Never throws, and never waits on the caller's turn. `detail` is a sentence for the log. */
  run: (name: string, input: object) => Promise<{ isDone: boolean; detail: string }>;
  close: () => Promise<void>;
  addRoutes: (router: Router) => void;
}

/** A rule that came in a backup may still name one. */
const NO_PROGRAMS: Programs = {
  has: () => false,
  run: () => Promise.resolve({ isDone: false, detail: "A hosted venue runs no programs." }),
  close: () => Promise.resolve(),
  addRoutes: (router) => router.answer("GET /programs", () => ({ items: [], file: "", fault: null })),
};

export function createPrograms({ dataDir, hosted }: Dependencies): Programs {
  if (hosted) return NO_PROGRAMS;
  const file = resolve(dataDir, "programs.txt");
  const list = watchList(file);
  const runner = createRunner();

  return {
    has: (name) => list().programs.has(name),
    run: (name, input) => runner.run(() => list().programs.get(name), input),
    close: runner.close,
    addRoutes(router) {
      router.answer("GET /programs", () => {
        const { programs, faults } = list();
        const all = [
          ...faults,
          ...[...programs].flatMap(([name, program]) => faultOfPath(name, program) ?? []),
        ];
        const more = all.length > FAULTS_SHOWN ? [`And ${all.length - FAULTS_SHOWN} more.`] : [];
        const fault = [...all.slice(0, FAULTS_SHOWN), ...more].join(" ") || null;
        return { items: [...programs.keys()].map((name) => ({ name })), file, fault };
      });
    },
  };
}
