<script lang="ts">
  import { untrack } from "svelte";
  import type { ProviderView } from "#contract/sign-on.ts";
  import { api } from "#web/platform/index.ts";
  import {
    Button,
    Card,
    ConfirmSheet,
    Disclosure,
    Form,
    guardChanges,
    sheets,
    Switch,
    TextField,
    toast,
  } from "#web/ui/index.ts";
  import GroupRows from "./GroupRows.svelte";

  let { provider, onchanged }: { provider: ProviderView | null; onchanged: () => void } = $props();
  const blank: ProviderView = {
    ...{ name: "Authentik", issuer: "", clientId: "", groupsClaim: "groups" },
    ...{ groups: [{ group: "", role: "admin" }], needsSecondFactor: false, hasSecret: false },
  };
  const { hasSecret, ...saved } = untrack(() => provider) ?? blank;
  const draft = $state({ ...structuredClone(saved), clientSecret: "", isPublic: false });
  let clean = $state(untrack(() => JSON.stringify(draft)));
  guardChanges(() => JSON.stringify(draft) !== clean);
  const keepsSecret = $derived(hasSecret && draft.issuer.trim() === saved.issuer);

  async function save(): Promise<void> {
    const { clientSecret, isPublic, ...fields } = draft;
    await api.call("PUT /sign-on", {
      body: { ...fields, clientSecret: isPublic ? null : clientSecret.trim() || undefined },
    });
    draft.clientSecret = "";
    clean = JSON.stringify(draft);
    toast.success(provider ? "Saved" : `The log-in screen now offers ${fields.name}`);
    onchanged();
  }

  function askToTurnOff(): void {
    sheets.open(ConfirmSheet, {
      title: "Turn single sign-on off?",
      detail:
        "Whoever came in by it is logged out, and Felt forgets these settings. Staff with a PIN can log in as ever.",
      action: { label: "Turn off", tone: "danger", run: () => api.call("DELETE /sign-on").then(onchanged) },
    });
  }
</script>

<Form onsubmit={save} submitLabel={provider ? "Save" : "Check and turn on"}>
  <Card title="Provider">
    <TextField label="Name on the button" name="name" bind:value={draft.name} />
    <TextField
      label="Issuer"
      name="issuer"
      inputmode="url"
      autocapitalize="none"
      hint="Such as https://auth.example.com/application/o/felt-venue-anchor/"
      bind:value={draft.issuer}
    />
    <TextField label="Client ID" name="clientId" autocapitalize="none" bind:value={draft.clientId} />
    {#if !draft.isPublic}
      <TextField
        label="Client secret"
        name="clientSecret"
        type="password"
        autocomplete="new-password"
        hint={keepsSecret
          ? "Leave it empty to keep the saved one."
          : "Felt never shows it again. A public client has none."}
        bind:value={draft.clientSecret}
      />
    {/if}
  </Card>
  <Card title="Groups and their roles">
    <GroupRows bind:groups={draft.groups} />
    <Switch
      label="Insist on a second factor"
      hint="Refuses an account that signed on with a password alone."
      bind:checked={draft.needsSecondFactor}
    />
    <Disclosure title="Advanced">
      <TextField
        label="Claim that lists groups"
        name="groupsClaim"
        autocapitalize="none"
        bind:value={draft.groupsClaim}
      />
      {#if keepsSecret}<Switch label="Forget the saved secret" bind:checked={draft.isPublic} />{/if}
    </Disclosure>
  </Card>
  {#snippet actions()}
    {#if provider}<Button tone="danger" onclick={askToTurnOff}>Turn off</Button>{/if}
  {/snippet}
</Form>
