// Everything under this folder runs on TVs from 2016 (Chromium 53). The build lowers syntax, but adds no built-ins.
import { render, type VNode } from "preact";
import { connectLive } from "#client/live.ts";
import { createStore } from "#client/store.ts";
import type { Report } from "#contract/screen-reports.ts";
import { App, type Search } from "./app.tsx";
import { identify } from "./key.ts";
import { reloader } from "./reload.ts";
import { createSpeaker } from "./runtime/speaker.ts";
import { keepAwake } from "./runtime/wake-lock.ts";

const LOOK_AGAIN_MS = 10_000;

/** Its address, which the build fills in. */
declare const PREVIEW_SCRIPT: string;

function startScreen(): VNode {
  const reload = reloader();
  const search = createStore<Search>("hopeful");
  const reports = createStore<Report | undefined>(undefined);
  const live = connectLive({
    baseUrl: location.origin,
    onNewBuild: reload,
    isScreen: true,
    report: reports,
    onRefused(code) {
      if (code !== "topic_not_found" || search.get() === "missing") return;
      // The client drops an unknown topic. Letting go of it and coming back asks again.
      search.set("missing");
      setTimeout(() => search.set("retrying"), LOOK_AGAIN_MS);
    },
  });
  const pinnedId = /[?&]tournament=([\w-]{1,100})/i.exec(location.search)?.[1];
  const device = { identity: identify(), isAwake: keepAwake(), speaker: createSpeaker(), reload };
  return <App {...{ live, pinnedId, search, reports }} {...device} />;
}

if (/[?&]preview(&|=|$)/.test(location.search))
  document.head.appendChild(document.createElement("script")).src = PREVIEW_SCRIPT;
else render(startScreen(), document.body);
