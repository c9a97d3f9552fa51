<script lang="ts">
  import type { ScreenView } from "#domain/screens/settings.ts";
  import { counted, listed } from "#domain/words.ts";
  import { api, stored } from "#web/platform/index.ts";
  import { Button, Segmented, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";
  import { screens } from "../screens.ts";
  import { optionsOf, viewNames } from "../words.ts";
  import { endOverride } from "./override.ts";

  const spans = [
    { value: 60, label: "1 min" },
    { value: 300, label: "5 min" },
    { value: 900, label: "15 min" },
    { value: null, label: "Until ended" },
  ];

  /** `on` names the screens. Without `screenIds`, it is all of them. */
  let { on, screenIds }: { on: string; screenIds?: string[] } = $props();
  const close = useCloseSheet();
  const seconds = stored<number | null>("overrideSeconds", 300);
  const chosen = $derived(screens.paired.filter(({ id }) => screenIds?.includes(id) ?? true));
  const locked = $derived(chosen.filter(({ settings }) => settings.lock !== null).map(({ name }) => name));

  async function show(view: ScreenView): Promise<void> {
    const body = { screenIds, view, seconds: seconds.current ?? undefined };
    const reached = (await api.call("POST /screens/override", { body })).screenIds;
    close();
    toast.success(`${viewNames[view]} on ${counted(reached.length, "screen")}`, {
      label: "End",
      run: () => endOverride(reached),
    });
  }
</script>

<Sheet title="Show on {on}">
  <Segmented label="For how long" options={spans} bind:value={seconds.current} />
  {#if locked.length > 0}
    <p class="muted small">
      {listed(locked)}
      {locked.length === 1 ? "is locked, and stays as it is." : "are locked, and stay as they are."}
    </p>
  {/if}
  <div class="views">
    {#each optionsOf(viewNames) as { value, label } (value)}
      <Button disabled={locked.length === chosen.length} onclick={() => show(value)}>{label}</Button>
    {/each}
  </div>
</Sheet>

<style>
  .views {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s2);
  }
</style>
