<script lang="ts">
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import type { ScreenRecord } from "#contract/screens.ts";
  import { stored } from "#web/platform/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { isMuted, isOffline } from "../health.ts";
  import { screens } from "../screens.ts";
  import { namesOf } from "../words.ts";
  import MutedNotice from "./MutedNotice.svelte";

  /** A screen that only reloads is back before this. */
  const PATIENCE_MS = 4000;
  const MOST_REMEMBERED = 400;

  let { tournamentId }: { tournamentId: string } = $props();
  const dismissed = stored<string[]>("dismissedScreens", []);
  const keyOf = (screen: ScreenRecord): string => `${tournamentId} ${screen.id} ${isOffline(screen)}`;
  const troubled = $derived(screens.paired.filter((screen) => isOffline(screen) || isMuted(screen)));
  const troubles = $derived(troubled.map(keyOf).join());
  let lasting = $state("");
  const shown = $derived(
    troubled.filter(
      (screen) => lasting.includes(keyOf(screen)) && !dismissed.current.includes(keyOf(screen)),
    ),
  );
  const offline = $derived(shown.filter(isOffline));

  $effect(() => {
    const now = troubles;
    const timer = setTimeout(() => (lasting = now), PATIENCE_MS);
    return () => clearTimeout(timer);
  });

  /** For this tournament, on this device: a spare TV may be off on purpose. */
  function dismiss(some: ScreenRecord[]): void {
    dismissed.current = [...dismissed.current, ...some.map(keyOf)].slice(-MOST_REMEMBERED);
  }
</script>

{#snippet choices(some: ScreenRecord[])}
  <Button href="/screens">Screens</Button>
  <Button kind="ghost" onclick={() => dismiss(some)}>Dismiss</Button>
{/snippet}

{#if offline.length > 0}
  <Notice
    tone="warning"
    icon={WifiOff}
    title="{namesOf(offline)} {offline.length > 1 ? 'are' : 'is'} offline"
  >
    Check the power and the network. A screen that is cut off counts on, but misses a pause.
    {#snippet actions()}{@render choices(offline)}{/snippet}
  </Notice>
{/if}
<MutedNotice among={shown}>
  {#snippet actions()}{@render choices(shown.filter(isMuted))}{/snippet}
</MutedNotice>
