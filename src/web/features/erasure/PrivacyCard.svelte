<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Eraser from "@lucide/svelte/icons/eraser";
  import type { PlayerView } from "#contract/players.ts";
  import { Button, Card, sheets } from "#web/ui/index.ts";
  import { downloadData } from "./download.ts";
  import EraseSheet from "./EraseSheet.svelte";

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();
</script>

<Card title="Their data">
  <p class="muted small">The file has all that the venue holds about them, the staff's notes too.</p>
  <div class="row">
    <Button isWide icon={Download} onclick={() => downloadData(player.id)}>Download</Button>
    <Button isWide tone="danger" icon={Eraser} onclick={() => sheets.open(EraseSheet, { player, onsaved })}>
      Erase
    </Button>
  </div>
</Card>
