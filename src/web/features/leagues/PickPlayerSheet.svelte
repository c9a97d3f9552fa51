<script lang="ts">
  import { Sheet, useCloseSheet } from "#web/ui/index.ts";
  import PlayerSearch from "./PlayerSearch.svelte";

  type Player = { id: string; name: string };

  let { title, onpick }: { title: string; onpick: (player: Player) => unknown } = $props();
  const close = useCloseSheet();

  async function pick(player: Player): Promise<void> {
    await onpick(player);
    close();
  }
</script>

<Sheet {title} isTall><PlayerSearch onpick={pick} /></Sheet>
