<script lang="ts">
  import Power from "@lucide/svelte/icons/power";
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import ScanEye from "@lucide/svelte/icons/scan-eye";
  import Volume2 from "@lucide/svelte/icons/volume-2";
  import { goto } from "$app/navigation";
  import type { ScreenRecord } from "#contract/screens.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Card, ConfirmSheet, Disclosure, Facts, sheets, toast } from "#web/ui/index.ts";
  import { isOffline, maySleep, offlineWords, offsetWords, resolutionOf } from "../health.ts";
  import { order } from "../orders.ts";
  import PairSheet from "../pairing/PairSheet.svelte";
  import { viewNames } from "../words.ts";
  import LinkBadge from "./LinkBadge.svelte";
  import SleepNotice from "./SleepNotice.svelte";

  let { screen }: { screen: ScreenRecord } = $props();
  const { health } = $derived(screen);
  const disabled = $derived(isOffline(screen));
  const replace = (): void => sheets.open(PairSheet, { replaces: screen.id });

  function askToRemove({ id, name }: ScreenRecord): void {
    async function run(): Promise<void> {
      await api.call("DELETE /screens/{id}", { id });
      await goto("/screens");
      toast.success(`Removed ${name}`);
    }
    sheets.open(ConfirmSheet, {
      title: `Remove ${name}?`,
      detail: "Its settings are lost, and it shows a code again.",
      action: { label: "Remove", tone: "danger", run },
    });
  }
</script>

<Card>
  <p class="row">
    <LinkBadge {screen} />
    <span class="muted small grow">
      {screen.group} · {health && !disabled ? `showing ${viewNames[health.view]}` : offlineWords(screen)}
    </span>
  </p>
  {#if can("floor")}
    <div class="row wrap orders">
      {#if disabled}
        <Button onclick={replace}>Put another screen in its place</Button>
      {:else}
        <Button icon={ScanEye} onclick={() => order(screen, "identify")}>Identify</Button>
        <Button icon={Volume2} onclick={() => order(screen, "testSound")}>Test sound</Button>
        <Button icon={RotateCw} onclick={() => order(screen, "reload")}>Reload</Button>
        {#if health?.isKiosk}<Button icon={Power} onclick={() => order(screen, "reboot")}>Reboot</Button>{/if}
      {/if}
    </div>
  {/if}
  <Disclosure
    title="Device"
    summary={health ? `${resolutionOf(health)}${maySleep(screen) ? " · may sleep" : ""}` : undefined}
  >
    {#if health}
      <Facts
        rows={[
          { label: "Runs as", value: health.isKiosk ? "A kiosk" : "A browser" },
          { label: "Its time of day", value: offsetWords(health) },
          health.roundTripMs !== null && {
            label: "Timer right to within",
            value: `${Math.max(1, Math.ceil(health.roundTripMs / 2))} ms`,
          },
        ]}
      />
      <p class="muted small">The timer follows Felt, however wrong the screen's own clock is.</p>
      <SleepNotice among={[screen]} />
    {/if}
    {#if can("floor")}
      <div class="row wrap orders">
        {#if !disabled}<Button onclick={replace}>Replace</Button>{/if}
        <Button tone="danger" onclick={() => askToRemove(screen)}>Remove</Button>
      </div>
    {/if}
  </Disclosure>
</Card>

<style>
  .orders > :global(*) {
    flex: 1 1 auto;
  }
</style>
