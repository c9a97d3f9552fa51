<script lang="ts">
  import VolumeOff from "@lucide/svelte/icons/volume-off";
  import type { Snippet } from "svelte";
  import type { ScreenRecord } from "#contract/screens.ts";
  import { Notice } from "#web/ui/index.ts";
  import { isMuted } from "../health.ts";
  import { namesOf } from "../words.ts";

  let { among, actions }: { among: ScreenRecord[]; actions?: Snippet } = $props();
  const muted = $derived(among.filter(isMuted));
</script>

{#if muted.length > 0}
  <Notice tone="warning" icon={VolumeOff} title="Sound is blocked on {namesOf(muted)}" {actions}>
    Press any key on the TV's remote, or click its page. Until then, its browser plays nothing.
  </Notice>
{/if}
