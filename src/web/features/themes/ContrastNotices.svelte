<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Contrast from "@lucide/svelte/icons/contrast";
  import { contrastFaults, LEAST_CONTRAST } from "#domain/screens/contrast.ts";
  import type { Colors } from "#domain/screens/themes.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { colorNames, ratioText } from "./words.ts";

  let { colors = $bindable() }: { colors: Colors } = $props();
  const faults = $derived(contrastFaults(colors));
  const lowered = (role: string): string => colorNames[role as keyof Colors].toLowerCase();

  function offer(remedy: Partial<Colors>): string {
    const changes = Object.values(remedy);
    return changes.length > 1 ? `Adjust ${changes.length} colours` : `Use ${changes.join()}`;
  }

  function advice(remedy: Partial<Colors>): string {
    const [role = "", another] = Object.keys(remedy);
    return another ? "No one colour can mend it." : `Change the ${lowered(role)}.`;
  }
</script>

{#each faults as { ink, ground, ratio, remedy } (ink + ground)}
  <Notice
    tone="warning"
    icon={Contrast}
    title="{colorNames[ink]} on the {lowered(ground)}: {ratioText(ratio)}"
  >
    Below {LEAST_CONTRAST}:1 it is hard to read across a room. {advice(remedy)}
    {#snippet actions()}
      <Button onclick={() => (colors = { ...colors, ...remedy })}>
        <span class="row swatches">
          {#each Object.entries(remedy) as [role, color] (role)}<span style:background={color}></span>{/each}
        </span>
        {offer(remedy)}
      </Button>
    {/snippet}
  </Notice>
{:else}
  <p class="row small toned" data-tone="success" role="status">
    <Check size={16} /> Every pair has a contrast of {LEAST_CONTRAST}:1 or better.
  </p>
{/each}

<style>
  .swatches {
    gap: 2px;
  }
  .swatches span {
    width: 14px;
    height: 14px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
  }
</style>
