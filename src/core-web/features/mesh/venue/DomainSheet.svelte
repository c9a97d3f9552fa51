<script lang="ts">
  import { untrack } from "svelte";
  import type { OwnDomain } from "#contract/core/mesh.ts";
  import { admin } from "#core-web/platform/index.ts";
  import { Badge, Button, CopyBox, Form, Notice, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";

  let { id, domain, onchanged }: { id: string; domain: OwnDomain | null; onchanged: () => void } = $props();
  const close = useCloseSheet();
  let saved = $state(untrack(() => domain));
  let name = $state(untrack(() => domain?.name ?? ""));

  async function save(wanted: string | null): Promise<void> {
    const { place } = await admin.api.call("PUT /admin/venues/{id}/mesh/domain", {
      id,
      body: { name: wanted },
    });
    saved = place?.view?.ownDomain ?? null;
    name = saved?.name ?? "";
    onchanged();
    if (!saved) close();
  }
</script>

<Sheet title="Its own domain">
  <Form onsubmit={() => save(name)} submitLabel={name === saved?.name ? "Check again" : "Save"}>
    <TextField
      label="Domain"
      name="name"
      placeholder="poker.example.com"
      hint="A name under the venue's domain, since a bare one cannot have a CNAME. Its usual address goes on working."
      inputmode="url"
      autocapitalize="none"
      maxlength={300}
      isFirst={!domain}
      bind:value={name}
    />
    {#if saved && name === saved.name}
      <Notice tone={saved.state === "live" ? "success" : "info"} title={saved.detail} />
      {#each saved.records as record (record.name)}
        <div class="record">
          <div class="row">
            <span class="grow small"><span class="muted">CNAME at</span> <strong>{record.name}</strong></span>
            <Badge tone={record.isFound ? "success" : "neutral"}>
              {record.isFound ? "Found" : "Not found"}
            </Badge>
          </div>
          <CopyBox text={record.target} label="Copy the target of {record.name}" />
        </div>
      {/each}
    {/if}
    {#snippet actions()}
      {#if saved}<Button tone="danger" isWide onclick={() => save(null)}>Remove</Button>{/if}
    {/snippet}
  </Form>
</Sheet>

<style>
  .record {
    display: grid;
    gap: var(--s1);
    overflow-wrap: anywhere;
  }
</style>
