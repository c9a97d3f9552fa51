<script lang="ts">
  import VolumeX from "@lucide/svelte/icons/volume-x";
  import { onMount, untrack } from "svelte";
  import { watchForCues } from "#client/sound/cues.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { live } from "#web/platform/index.ts";
  import { Button, Notice, toast } from "#web/ui/index.ts";
  import { hotkeys } from "./hotkeys/hotkeys.ts";
  import { keyOf } from "./hotkeys/keys.ts";
  import InterruptionNotice from "./InterruptionNotice.svelte";
  import { sound } from "./sound/sound.svelte.ts";

  /** What the clock brings to every page: its hotkeys, its sound, and what it needs an answer to. */
  let { tournament }: { tournament: OpenTournament } = $props();

  onMount(() => void sound.wake());

  $effect(() => {
    const [open, cueNow] = [tournament, watchForCues()];
    $effect(() => {
      const { view, settings, nowMs } = open;
      // A message can reach a thawed tab before its timer does.
      const cue = cueNow(
        view.clock,
        settings.levels,
        view.warningSeconds,
        Math.max(nowMs, live.serverNowMs()),
      );
      if (cue) untrack(() => sound.play(cue));
    });
  });

  async function press(event: KeyboardEvent): Promise<void> {
    void sound.wake();
    const key = keyOf(event);
    const hotkey = hotkeys.find(({ keys }) => key !== null && keys.includes(key));
    if (!hotkey?.isOffered(tournament)) return;
    event.preventDefault();
    await hotkey.run(tournament);
  }
</script>

<svelte:window onkeydown={(event) => press(event).catch(toast.error)} onclick={sound.wake} />

<div class="stack">
  <InterruptionNotice {tournament} />
  {#if sound.isBlocked && !tournament.isOver}
    <Notice icon={VolumeX} title="The browser has blocked the sound">
      Tap anywhere, or press a key, to let the clock chime.
      {#snippet actions()}<Button onclick={() => sound.turn(true)}>Allow sound</Button>{/snippet}
    </Notice>
  {/if}
</div>

<style>
  div {
    max-width: 1280px;
    margin: 0 auto;
  }
  div:has(:global(*)) {
    margin-bottom: var(--s3);
  }
</style>
