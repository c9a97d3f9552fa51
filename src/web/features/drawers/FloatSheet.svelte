<script lang="ts">
  import { untrack } from "svelte";
  import type { ReplyOf } from "#contract/index.ts";
  import { current } from "#web/features/tournament/index.ts";
  import { api, can, formatMoney, session, venue } from "#web/platform/index.ts";
  import { Form, NumberField, SelectField, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { moneyMoved } from "./follow.svelte.ts";

  let { choices }: { choices: ReplyOf<"GET /drawers/choices"> } = $props();
  const close = useCloseSheet();
  const inPlay = untrack(() => current.tournament?.view.currency ?? venue.current.currency);
  let code = $state(inPlay.code);
  let name = $state("");
  let ownerId = $state(session.operator?.id);
  const chosen = $derived(choices.currencies.find((each) => each.currency.code === code));
  const currency = $derived(chosen?.currency ?? inPlay);
  let float = $derived(chosen?.lastFloat ?? 0);

  async function open(): Promise<void> {
    const body = { float, currency: code, ownerId, name: name.trim() || undefined };
    const drawer = await api.call("POST /drawers", { body });
    moneyMoved();
    toast.success(`${drawer.owner.name} has ${drawer.name}, with ${formatMoney(float, currency)}`);
    close();
  }
</script>

<Sheet title="Count a float">
  <Form onsubmit={open} submitLabel="Open with {formatMoney(float, currency)}">
    <NumberField
      label="Float"
      name="float"
      hint="The cash in the drawer now."
      isFirst
      {currency}
      bind:value={float}
    />
    {#if can("floor") && choices.owners.length > 1}
      <SelectField
        label="Owner"
        name="ownerId"
        options={choices.owners.map((owner) => ({ value: owner.id, label: owner.name }))}
        bind:value={ownerId}
      />
    {/if}
    {#if choices.currencies.length > 1}
      <SelectField
        label="Currency"
        name="currency"
        options={choices.currencies.map((each) => ({ value: each.currency.code, label: each.currency.code }))}
        bind:value={code}
      />
    {/if}
    <TextField
      label="Name"
      name="name"
      placeholder="Optional, such as Front desk"
      maxlength={40}
      bind:value={name}
    />
  </Form>
</Sheet>
