<script lang="ts">
  import CameraOff from "@lucide/svelte/icons/camera-off";
  import { wait } from "#client/wait.ts";
  import { cardCodeIn } from "#domain/players/cards.ts";
  import { Button, Empty, Sheet, toast, useCloseSheet } from "#web/ui/index.ts";
  import { readQr } from "./qr.ts";

  const FRAME_SIDE = 720;
  const BETWEEN_FRAMES_MS = 120;

  let { onscan, takePhoto }: { onscan: (scan: string) => Promise<void>; takePhoto: () => void } = $props();
  const close = useCloseSheet();
  let hasFailed = $state(false);
  let hint = $state("Hold the card's QR code in view.");

  async function watch(video: HTMLVideoElement, closed: AbortSignal): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
    try {
      video.srcObject = stream;
      while (!closed.aborted) {
        const text = await readQr(video, { width: video.videoWidth, height: video.videoHeight }, FRAME_SIDE);
        if (text && cardCodeIn(text) && !closed.aborted) {
          close();
          return await onscan(text).catch(toast.error);
        }
        if (text) hint = "That QR code is not a player's card.";
        await wait(BETWEEN_FRAMES_MS);
      }
    } finally {
      for (const track of stream.getTracks()) track.stop();
    }
  }

  function film(video: HTMLVideoElement): () => void {
    const closing = new AbortController();
    watch(video, closing.signal).catch(() => (hasFailed = true));
    return () => closing.abort();
  }

  function usePhoto(): void {
    takePhoto();
    close();
  }
</script>

<Sheet title="Scan a card">
  {#if hasFailed}
    <Empty
      icon={CameraOff}
      title="The camera did not start"
      detail="Allow it in the browser's settings, or use a photo."
    >
      <Button onclick={usePhoto}>Use a photo</Button>
    </Empty>
  {:else}
    <video autoplay muted playsinline aria-label="The camera's view" {@attach film}></video>
    <p class="muted" role="status">{hint}</p>
  {/if}
</Sheet>

<style>
  video {
    width: 100%;
    aspect-ratio: 1;
    max-height: 55vh;
    border-radius: var(--radius-l);
    background: var(--well);
    object-fit: cover;
  }
  p {
    text-align: center;
  }
</style>
