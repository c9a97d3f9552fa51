<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Send from "@lucide/svelte/icons/send";
  import Trash from "@lucide/svelte/icons/trash";
  import { untrack } from "svelte";
  import type { WebhookView } from "#contract/webhooks.ts";
  import { isSameJson } from "#domain/same.ts";
  import { api } from "#web/platform/index.ts";
  import {
    Button,
    ConfirmSheet,
    Form,
    SelectField,
    Sheet,
    sheets,
    Switch,
    TextField,
    toast,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import DeliverySheet from "./DeliverySheet.svelte";
  import SecretSheet from "./SecretSheet.svelte";

  const PATIENCE = new Map([
    [2, "2 minutes"],
    [60, "An hour"],
    [1440, "A day"],
    [4320, "3 days"],
  ]);

  let { webhook }: { webhook?: WebhookView } = $props();
  const close = useCloseSheet();
  const { name = "", url = "", isEnabled = true, retryMinutes = 1440 } = untrack(() => webhook) ?? {};
  const draft = $state({ name, url, isEnabled, retryMinutes });
  const isChanged = $derived(!isSameJson(draft, { name, url, isEnabled, retryMinutes }));
  const options = [...new Set([...PATIENCE.keys(), retryMinutes])].map((value) => ({
    value,
    label: PATIENCE.get(value) ?? `${value} min`,
  }));

  async function showSecret({ id, secret }: { id: string; secret: string | null }): Promise<void> {
    // The first reply was lost on the way, and the only sight of the secret with it.
    if (secret === null) return rotate(id);
    close();
    sheets.open(SecretSheet, { name: draft.name, secret });
  }

  async function rotate(id: string): Promise<void> {
    await showSecret(await api.call("POST /webhooks/{id}/rotate-secret", { id }));
  }

  async function save(): Promise<void> {
    if (!webhook) return showSecret(await api.call("POST /webhooks", { body: draft }));
    await api.call("PUT /webhooks/{id}", { id: webhook.id, body: draft });
    close();
  }

  async function test(id: string): Promise<void> {
    sheets.open(DeliverySheet, { id: (await api.call("POST /webhooks/{id}/test", { id })).id });
  }

  function askToRotate(id: string): void {
    sheets.open(ConfirmSheet, {
      title: "Replace the secret?",
      detail: "Messages are signed with both secrets for 24 hours, so the receiver has time to switch.",
      action: { label: "Replace", run: () => rotate(id) },
    });
  }

  function askToDelete(id: string): void {
    const run = async (): Promise<void> => {
      await api.call("DELETE /webhooks/{id}", { id });
      toast.success(`${name} is deleted.`);
      close();
    };
    sheets.open(ConfirmSheet, {
      title: `Delete ${name}?`,
      detail: "Rules that call it will fail, and what is waiting for it is not sent. This cannot be undone.",
      action: { label: "Delete", tone: "danger", run },
    });
  }
</script>

<Sheet title={webhook?.name ?? "New webhook"}>
  {#if webhook}
    <div class="row wrap">
      <Button icon={Send} disabled={isChanged} onclick={() => test(webhook.id)}>Send a test</Button>
      <Button icon={KeyRound} disabled={isChanged} onclick={() => askToRotate(webhook.id)}>New secret</Button>
    </div>
  {/if}
  <Form onsubmit={save} submitLabel={webhook ? "Save" : "Add webhook"}>
    <TextField
      label="Name"
      name="name"
      placeholder="Bar lights"
      maxlength={80}
      isFirst={!webhook}
      bind:value={draft.name}
    />
    <TextField
      label="Address"
      name="url"
      inputmode="url"
      hint="Starts with http:// or https://. It may be on the venue's own network."
      bind:value={draft.url}
    />
    <SelectField
      label="Keep trying for"
      name="retryMinutes"
      hint="Choose minutes for lights and sounds, which should not come late."
      {options}
      bind:value={draft.retryMinutes}
    />
    {#if webhook}<Switch label="Switched on" bind:checked={draft.isEnabled} />{/if}
    {#snippet actions()}
      {#if webhook}
        <Button tone="danger" icon={Trash} label="Delete webhook" onclick={() => askToDelete(webhook.id)} />
      {/if}
    {/snippet}
  </Form>
</Sheet>
