<script lang="ts">
  import type { SponsorView } from "#contract/themes.ts";
  import type { ScreenSettings, ScreenView } from "#domain/screens/settings.ts";
  import type { Theme } from "#domain/screens/themes.ts";

  interface Props {
    view: ScreenView;
    /** Whatever is left out is as a new screen would have it. */
    settings?: ScreenSettings;
    theme?: Theme;
    sponsors?: SponsorView[];
    isPortrait?: boolean;
    /** Shows the sample tournament at a break, whatever is on. */
    isOnBreak?: boolean;
  }

  /** The TV's own page, scaled down, so that a preview cannot differ from the real thing. */
  let { view, settings, theme, sponsors, isPortrait, isOnBreak }: Props = $props();
  const [width, height] = $derived(isPortrait ? [720, 1280] : [1280, 720]);
  let frame = $state<HTMLIFrameElement>();
  let shownHeight = $state(0);
  /** Counted, since the page in the frame reloads by itself when Felt is updated. */
  let loads = $state(0);

  function onmessage({ source, data }: MessageEvent<{ type?: string } | null>): void {
    if (source === frame?.contentWindow && data?.type === "felt-preview-ready") loads += 1;
  }

  $effect(() => {
    const message = $state.snapshot({ type: "felt-preview", view, settings, theme, sponsors, isOnBreak });
    if (loads > 0) frame?.contentWindow?.postMessage(message, location.origin);
  });
</script>

<svelte:window {onmessage} />

<div class={["preview", { tall: isPortrait }]} bind:clientHeight={shownHeight}>
  <iframe
    title="Preview"
    src="/tv?preview"
    tabindex="-1"
    {width}
    {height}
    style:scale={shownHeight / height}
    bind:this={frame}
  ></iframe>
</div>

<style>
  .preview {
    position: relative;
    width: 100%;
    aspect-ratio: 16 / 9;
    overflow: clip;
    border-radius: var(--radius);
    outline: 1px solid var(--line-strong);
    background: var(--well);
  }
  /* On a phone it stays low, since it sticks above what is being changed. */
  @media (min-width: 1100px) {
    .tall {
      max-height: 60vh;
      aspect-ratio: 1;
    }
  }
  iframe {
    position: absolute;
    top: 50%;
    left: 50%;
    border: 0;
    translate: -50% -50%;
    pointer-events: none;
  }
</style>
