<script lang="ts">
  import type { OwnDomain } from "#contract/core/mesh.ts";
  import { unhurried } from "#web/platform/index.ts";
  import { Badge, Button, Card, CopyBox, Form, TextField, type Tone } from "#web/ui/index.ts";
  import { askToRemoveDomain, check } from "./actions.ts";

  const STATES: Record<OwnDomain["state"], { tone: Tone; label: string }> = {
    waiting: { tone: "warning", label: "Waiting" },
    verified: { tone: "info", label: "Nearly there" },
    live: { tone: "success", label: "Live" },
  };

  let { domain }: { domain: OwnDomain | null } = $props();
  let name = $state("");

  async function save(): Promise<void> {
    await unhurried.call("PUT /mesh/domain", { body: { name } });
    name = "";
  }
</script>

<Card title="Your own domain">
  {#if !domain}
    <Form submitLabel="Use this domain" disabled={name.trim() === ""} onsubmit={save}>
      <TextField
        label="Domain"
        name="name"
        hint="Optional: a name under a domain that you own. Felt then says which record to add."
        placeholder="poker.example.com"
        inputmode="url"
        autocapitalize="off"
        bind:value={name}
      />
    </Form>
  {:else}
    <div class="row">
      <strong class="grow words">{domain.name}</strong>
      <Badge tone={STATES[domain.state].tone}>{STATES[domain.state].label}</Badge>
    </div>
    <p class="muted small words">{domain.detail}</p>
    {#if domain.state === "waiting"}
      {#each domain.records.filter(({ isFound }) => !isFound) as record (record.name)}
        <p>Where your domain is registered, add a <strong>CNAME</strong> record with the name</p>
        <CopyBox text={record.name} label="Copy the name {record.name}" />
        <p>that points to</p>
        <CopyBox text={record.target} label="Copy the target of {record.name}" />
      {/each}
    {/if}
    <div class="row wrap">
      <Button kind={domain.state === "live" ? "plain" : "primary"} onclick={check}>Check</Button>
      <Button kind="ghost" tone="danger" onclick={() => askToRemoveDomain(domain.name)}>Remove</Button>
    </div>
  {/if}
</Card>

<style>
  .words {
    overflow-wrap: anywhere;
  }
</style>
