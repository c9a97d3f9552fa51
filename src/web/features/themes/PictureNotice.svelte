<script lang="ts">
  import Contrast from "@lucide/svelte/icons/contrast";
  import { contrastOnPicture, LEAST_CONTRAST } from "#domain/screens/contrast.ts";
  import type { Colors } from "#domain/screens/themes.ts";
  import { resource } from "#web/platform/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { patchesOf } from "./patches.ts";
  import { ratioText } from "./words.ts";

  let {
    imageId,
    colors,
    strength = $bindable(),
  }: { imageId: string; colors: Colors; strength: number } = $props();
  const patches = resource(() => patchesOf(imageId));
  const ratioAt = (percent: number): number => contrastOnPicture(colors, patches.data ?? [], percent);
  const ratio = $derived(ratioAt(strength));
  const strengths = Array.from({ length: 20 }, (_, step) => 100 - step * 5);
  const passing = $derived(strengths.find((each) => ratioAt(each) >= LEAST_CONTRAST));
</script>

{#if ratio < LEAST_CONTRAST}
  <Notice tone="warning" icon={Contrast} title="Text on the picture: {ratioText(ratio)}">
    Below {LEAST_CONTRAST}:1 it is hard to read across a room.
    {#snippet actions()}
      {#if passing}<Button onclick={() => (strength = passing)}>Fade it to {passing} %</Button>{/if}
    {/snippet}
  </Notice>
{/if}
