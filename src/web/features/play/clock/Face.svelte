<script lang="ts">
  import Fit from "../parts/Fit.svelte";
  import type { Scene } from "../parts/scene.ts";
  import { faceOf } from "./face.ts";

  let { scene }: { scene: Scene } = $props();

  const face = $derived(faceOf(scene));
  const shotMs = $derived(scene.moment.shotClockLeftMs);
</script>

<section class="panel glow" data-tone={face.tone}>
  <div class="top">
    <h2 class="toned" aria-live="polite">{face.heading}</h2>
    <p class="muted small aside">{face.aside}</p>
    {#if face.timer !== null}<Fit text={face.timer} size={92} role="timer" />{/if}
    {#if face.headline}<p class="headline">{face.headline}</p>{/if}
    <div class={["track", { unused: face.progress === null }]}>
      <div style:width="{(face.progress ?? 0) * 100}%"></div>
    </div>
    <p class="eyebrow">{face.label}</p>
    {#if face.headline}<p class="main">{face.main}</p>{:else}<Fit
        text={face.main}
        size={face.timer === null ? 64 : 40}
      />{/if}
    {#if face.detail}<p class="detail tabular">{face.detail}</p>{/if}
  </div>
  {#if shotMs !== null}
    <p class="strip row" data-tone={shotMs > 0 ? "warning" : "danger"}>
      <span class="eyebrow grow">{scene.messages.shotClock}</span>
      <span class="amount toned shot">{shotMs > 0 ? Math.ceil(shotMs / 1000) : scene.messages.timeUp}</span>
    </p>
  {/if}
  {#if face.next}
    <p class="strip row">
      <span class="eyebrow label">{face.next.label}</span>
      <span class="grow coming tabular">
        <strong>{face.next.main}</strong>
        <span class="muted small">{face.next.detail}</span>
      </span>
    </p>
  {/if}
</section>

<style>
  .top {
    padding: var(--s4) var(--s4) 14px;
    text-align: center;
  }
  h2 {
    font-size: var(--text-xl);
    font-weight: 700;
    line-height: 1.25;
    letter-spacing: -0.01em;
  }
  .aside {
    min-height: 1.45em;
  }
  .headline {
    margin-bottom: var(--s4);
    font-size: 2.5rem;
    font-weight: 700;
    line-height: 1.1;
    letter-spacing: -0.03em;
  }
  .main {
    font-size: 2rem;
    font-weight: 700;
    letter-spacing: -0.02em;
  }
  .track {
    overflow: hidden;
    height: 6px;
    margin: 2px var(--s2) 14px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--text) 13%, transparent);
  }
  .unused {
    visibility: hidden;
  }
  .track div {
    height: 100%;
    border-radius: 3px;
    background: var(--tone);
  }
  .detail {
    font-weight: 550;
  }
  .strip {
    min-height: 46px;
    padding: var(--s2) var(--s4);
    border-top: 1px solid var(--line);
  }
  .label {
    white-space: nowrap;
  }
  .coming {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: flex-end;
    column-gap: 10px;
    text-align: right;
  }
  .shot {
    font-size: 1.75rem;
    line-height: 1;
  }
</style>
