<script lang="ts">
  import type { Snippet } from "svelte";
  import { readMoment, startsInMs } from "#client/moment.ts";
  import { connection, live } from "../venue/connection.svelte.ts";
  import { messages } from "../venue/messages.svelte.ts";
  import { formatsOf } from "../words/language.svelte.ts";
  import type { Scene } from "./scene.ts";

  let {
    tournament,
    schedule,
    children,
  }: Pick<Scene, "tournament" | "schedule"> & { children: Snippet<[Scene]> } = $props();

  let beat = $state(0);
  const now = $derived.by(() => {
    void [beat, tournament, connection.isVisible];
    return { serverMs: live.serverNowMs(), wallMs: live.wallNowMs() };
  });
  const moment = $derived(readMoment(tournament, schedule.levels, now.serverMs));
  const formats = $derived(formatsOf(tournament));

  // It redraws just as a shown second turns, so that phones and TVs turn together.
  $effect(() => {
    if (!connection.isVisible) return;
    const counting = [
      moment.clock.state === "running" ? moment.countdownMs : startsInMs(tournament, now.wallMs),
      moment.shotClockLeftMs,
    ].map((leftMs) => (leftMs !== null && leftMs > 0 ? leftMs % 1000 : 1000));
    const timer = setTimeout(() => beat++, Math.min(...counting) + 4);
    return () => clearTimeout(timer);
  });

  // Getters, so that a second passing redraws only what reads the time.
  const scene: Scene = {
    get tournament() {
      return tournament;
    },
    get schedule() {
      return schedule;
    },
    get moment() {
      return moment;
    },
    get wallMs() {
      return now.wallMs;
    },
    get formats() {
      return formats;
    },
    get messages() {
      return messages.current;
    },
  };
</script>

{@render children(scene)}
