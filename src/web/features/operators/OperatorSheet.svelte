<script lang="ts">
  import { untrack } from "svelte";
  import type { OperatorView } from "#contract/operators.ts";
  import { api, session, venue } from "#web/platform/index.ts";
  import { Disclosure, Form, SelectField, Sheet, Switch, TextField, useCloseSheet } from "#web/ui/index.ts";
  import { roleOptions, roles } from "./roles.ts";

  let { operator, onsaved }: { operator?: OperatorView; onsaved: () => void } = $props();
  const close = useCloseSheet();
  const draft = $state(
    untrack(() => ({
      name: operator?.name ?? "",
      role: operator?.role ?? "floor",
      pin: "",
      passphrase: "",
      keepsPassphrase: true,
      keepsAccount: true,
      isDisabled: operator?.isDisabled ?? false,
    })),
  );

  const pinHint = $derived(
    !operator
      ? ""
      : operator.hasPin
        ? " Leave it empty to keep the old one."
        : " With one, they can log in with no internet.",
  );

  async function save(): Promise<void> {
    const { name, role, pin, isDisabled } = draft;
    const passphrase = draft.passphrase || undefined;
    if (operator)
      await api.call("PATCH /operators/{id}", {
        id: operator.id,
        body: {
          ...{ name, role, isDisabled, pin: pin || undefined },
          passphrase: draft.keepsPassphrase ? passphrase : null,
          hasAccount: draft.keepsAccount ? undefined : false,
        },
      });
    else await api.call("POST /operators", { body: { name, role, pin, passphrase } });
    onsaved();
    close();
    if (operator?.id === session.operator?.id) await session.refresh();
  }
</script>

{#snippet fromOutside()}
  {#if operator?.hasPassphrase}<Switch label="Has a passphrase" bind:checked={draft.keepsPassphrase} />{/if}
  {#if draft.keepsPassphrase}
    <TextField
      label={operator?.hasPassphrase ? "New passphrase" : "Passphrase"}
      name="passphrase"
      autocapitalize="none"
      hint="At least 12 characters. A new device asks for it once, beside the PIN."
      bind:value={draft.passphrase}
    />
  {/if}
{/snippet}

<Sheet title={operator?.name ?? "Add an operator"}>
  <Form onsubmit={save} submitLabel={operator ? "Save" : "Add operator"}>
    <TextField label="Name" name="name" isFirst={!operator} bind:value={draft.name} />
    <SelectField
      label="Role"
      name="role"
      hint="{roles[draft.role].hint}{operator?.hasAccount
        ? ' Their groups set it again at each single sign-on.'
        : ''}"
      options={roleOptions}
      bind:value={draft.role}
    />
    <TextField
      label={operator?.hasPin ? "New PIN" : "PIN"}
      name="pin"
      inputmode="numeric"
      maxlength={6}
      hint="4 to 6 digits.{pinHint}"
      bind:value={draft.pin}
    />
    {#if venue.current.isHosted}
      {@render fromOutside()}
    {:else}
      <Disclosure title="From outside the venue">{@render fromOutside()}</Disclosure>
    {/if}
    {#if operator?.hasAccount}
      <Switch
        label="Single sign-on"
        hint="Turn it off to unlink their account. To keep them out, disable them."
        bind:checked={draft.keepsAccount}
      />
    {/if}
    {#if operator}<Switch
        label="Disabled"
        hint="Logs them out everywhere at once."
        bind:checked={draft.isDisabled}
      />{/if}
  </Form>
</Sheet>
