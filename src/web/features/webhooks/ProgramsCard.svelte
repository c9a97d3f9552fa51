<script lang="ts">
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import { api, resource, venue } from "#web/platform/index.ts";
  import { Badge, Button, Card, CopyBox, Loaded, Notice } from "#web/ui/index.ts";

  const programs = resource(() => api.call("GET /programs"));
</script>

<Card title="Programs">
  {#snippet actions()}
    {#if !venue.current.isHosted}<Button kind="ghost" icon={RotateCw} onclick={programs.reload}>
        Read again
      </Button>{/if}
  {/snippet}
  {#if venue.current.isHosted}<p class="muted small">
      A hosted venue runs no programs, and its webhooks can call only addresses on the internet. A box in the
      room can do both.
    </p>{:else}
    <Loaded from={programs}>
      {#snippet children({ items, file, fault })}
        {#if fault}<Notice tone="warning" icon={TriangleAlert} title="The list needs mending">
            {fault}
          </Notice>{/if}
        {#if items.length > 0}
          <div class="row wrap">
            {#each items as { name } (name)}<Badge tone="info">{name}</Badge>{/each}
          </div>
        {/if}
        <p class="muted small">
          A rule can run only the programs that the box's owner lists in this file, in lines such as
          <code>horn = /usr/local/bin/horn --twice</code>. Nobody can add one from here.
        </p>
        <CopyBox text={file} label="Copy the file's path" />
      {/snippet}
    </Loaded>{/if}
</Card>

<style>
  code {
    display: inline-block;
    font-family: var(--mono);
  }
</style>
