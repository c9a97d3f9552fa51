<script lang="ts">
  import Cast from "@lucide/svelte/icons/cast";
  import Lock from "@lucide/svelte/icons/lock";
  import ScanEye from "@lucide/svelte/icons/scan-eye";
  import Volume2 from "@lucide/svelte/icons/volume-2";
  import VolumeOff from "@lucide/svelte/icons/volume-off";
  import type { ScreenRecord } from "#contract/screens.ts";
  import { can } from "#web/platform/index.ts";
  import { Badge, Button, sheets } from "#web/ui/index.ts";
  import { isMuted, isOffline, maySleep, offlineWords, offsetWords, resolutionOf } from "../health.ts";
  import { order } from "../orders.ts";
  import OverrideSheet from "../override/OverrideSheet.svelte";
  import { viewNames } from "../words.ts";
  import LinkBadge from "./LinkBadge.svelte";

  let { screen }: { screen: ScreenRecord } = $props();
  const { id, name, health, settings } = $derived(screen);
</script>

<li class="row">
  <a class="stack grow" href="/screens/{id}">
    <span class="row"><strong class="truncate">{name}</strong><LinkBadge {screen} /></span>
    <span class="muted small">
      {#if health && !isOffline(screen)}
        {viewNames[health.view]} · {resolutionOf(health)} · {offsetWords(health)}
      {:else}{offlineWords(screen)}{/if}
    </span>
    <span class="row wrap badges">
      {#if isMuted(screen)}
        <Badge tone="warning"><VolumeOff size={13} />Sound blocked</Badge>
      {:else if settings.playsSound}<Badge tone="info"><Volume2 size={13} />Plays sound</Badge>{/if}
      {#if settings.lock}<Badge><Lock size={12} />Locked</Badge>{/if}
      {#if maySleep(screen)}<Badge>May sleep</Badge>{/if}
    </span>
  </a>
  {#if can("floor")}
    <Button
      kind="ghost"
      icon={ScanEye}
      label="Identify {name}"
      wideText="Identify"
      disabled={isOffline(screen)}
      onclick={() => order(screen, "identify")}
    />
    <Button
      kind="ghost"
      icon={Cast}
      label="Show on {name}"
      wideText="Show"
      disabled={settings.lock !== null}
      onclick={() => sheets.open(OverrideSheet, { on: name, screenIds: [id] })}
    />
  {/if}
</li>

<style>
  li {
    gap: 0;
    padding-right: var(--s1);
    transition: background var(--quick);
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  @media (hover: hover) {
    li:has(a:hover) {
      background: color-mix(in srgb, var(--text) 6%, transparent);
    }
  }
  a {
    gap: 2px;
    padding: var(--s3) 0 var(--s3) var(--s4);
    outline-offset: -2px;
  }
  .badges {
    gap: var(--s1);
  }
  .badges:has(:global(span)) {
    margin-top: 2px;
  }
</style>
