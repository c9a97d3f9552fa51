<script lang="ts">
  import Moon from "@lucide/svelte/icons/moon";
  import type { ScreenRecord } from "#contract/screens.ts";
  import { Notice } from "#web/ui/index.ts";
  import { maySleep } from "../health.ts";
  import { namesOf } from "../words.ts";

  let { among }: { among: ScreenRecord[] } = $props();
  const sleepy = $derived(among.filter(maySleep));
</script>

{#if sleepy.length > 0}
  <Notice tone="neutral" icon={Moon} title="{namesOf(sleepy)} may sleep">
    Turn off the screen saver and the sleep timer in the TV's own settings. A page can hold a screen awake
    only over HTTPS, in a recent browser.
  </Notice>
{/if}
