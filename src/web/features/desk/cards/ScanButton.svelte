<script lang="ts">
  import ScanLine from "@lucide/svelte/icons/scan-line";
  import { Button, createPress, sheets } from "#web/ui/index.ts";
  import CameraSheet from "./CameraSheet.svelte";
  import { readPhoto } from "./qr.ts";

  let { onscan }: { onscan: (scan: string) => Promise<void> } = $props();
  let picker = $state<HTMLInputElement>();
  const reading = createPress();
  const takePhoto = (): void => picker?.click();

  // Browsers give a live camera only to HTTPS. On plain HTTP the phone's camera app takes a photo.
  function scan(): void {
    if ("mediaDevices" in navigator) sheets.open(CameraSheet, { onscan, takePhoto });
    else takePhoto();
  }

  async function read(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) await onscan(await readPhoto(file));
  }
</script>

<Button icon={ScanLine} isBusy={reading.isBusy} onclick={scan}>Scan</Button>
<input
  type="file"
  accept="image/*"
  capture="environment"
  hidden
  onchange={({ currentTarget }) => reading.run(() => read(currentTarget))}
  bind:this={picker}
/>
