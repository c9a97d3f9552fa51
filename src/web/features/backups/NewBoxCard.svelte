<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import Usb from "@lucide/svelte/icons/usb";
  import { Button, Card, sheets } from "#web/ui/index.ts";
  import NewPlaceSheet from "./NewPlaceSheet.svelte";

  let { hasFolders, chooseFile }: { hasFolders: boolean; chooseFile: () => void } = $props();
</script>

<Card>
  <h2>Where is the old box's backup?</h2>
  <p class="muted small">Felt checks it and shows what it holds before anything changes.</p>
  <Button icon={Usb} onclick={() => sheets.open(NewPlaceSheet, { hasFolders })}>
    {hasFolders ? "On a stick or in a bucket" : "In a bucket"}
  </Button>
  <Button icon={Upload} onclick={chooseFile}>In a file on this device</Button>
  <Button kind="ghost" href="/">Start a new venue instead</Button>
</Card>
