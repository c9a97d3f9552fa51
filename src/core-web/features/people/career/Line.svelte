<script lang="ts">
  import type { Snippet } from "svelte";
  import { ordinal } from "#domain/words.ts";

  interface Props {
    place: number | null;
    of: number;
    title: string;
    detail: string;
    href?: string | null;
    children: Snippet;
  }

  let { place, of, title, detail, href, children }: Props = $props();
  const tone = $derived(place === 1 ? "warning" : place !== null && place <= 3 ? "info" : "neutral");
</script>

<li class="row">
  <span class="place tabular" data-tone={tone}>
    <strong>{place === null ? "–" : ordinal(place)}</strong>
    {#if place !== null}<span>of {of}</span>{/if}
  </span>
  <svelte:element this={href ? "a" : "div"} class="grow words" {href} data-sveltekit-reload>
    <p class="title">{title}</p>
    <p class="muted small">{detail}</p>
  </svelte:element>
  <span class="tabular end">{@render children()}</span>
</li>

<style>
  li {
    gap: var(--s3);
    padding: var(--s2) var(--s4) 10px var(--s3);
    border-top: 1px solid var(--line);
  }
  li:first-child {
    border: 0;
  }
  .place {
    display: grid;
    flex: none;
    place-content: center;
    min-width: 52px;
    height: 46px;
    padding: 0 var(--s1);
    border-radius: var(--radius);
    background: var(--tint);
    line-height: 1.2;
    text-align: center;
  }
  .place:not([data-tone="neutral"]) strong {
    color: var(--tone);
  }
  .place span {
    color: var(--muted);
    font-size: 0.6875rem;
  }
  .title,
  .end {
    font-weight: 550;
  }
  .end {
    white-space: nowrap;
  }
  .words {
    align-content: center;
    min-height: var(--touch);
  }
  [href] .title {
    text-decoration: underline var(--line-strong);
    text-underline-offset: 3px;
  }
</style>
