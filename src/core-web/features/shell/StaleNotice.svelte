<script lang="ts">
  import CloudOff from "@lucide/svelte/icons/cloud-off";
  import type { Resource } from "#core-web/platform/index.ts";
  import { Notice } from "#web/ui/index.ts";

  /** A page that refreshes by itself must say when it no longer can. */
  let { of }: { of: Resource<unknown> } = $props();
</script>

{#if of.error && of.data !== undefined}
  <Notice tone="warning" icon={CloudOff} title="This page is out of date">{of.error.message}</Notice>
{/if}
