<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import { ROLES, type Role } from "#domain/roles.ts";
  import { roles } from "#web/features/operators/index.ts";
  import { api, live } from "#web/platform/index.ts";
  import {
    CopyBox,
    Disclosure,
    Form,
    Notice,
    SelectField,
    Sheet,
    TextField,
    useCloseSheet,
  } from "#web/ui/index.ts";

  const DAY_MS = 24 * 60 * 60_000;
  const LIFETIMES = [
    { value: 0, label: "Never" },
    { value: 1, label: "In 24 hours" },
    { value: 7, label: "In 7 days" },
    { value: 30, label: "In 30 days" },
    { value: 90, label: "In 90 days" },
    { value: 365, label: "In a year" },
  ];
  const ADMIN_HINT = "Also manages templates and the venue, but never staff or tokens.";

  let { onissued }: { onissued: () => void } = $props();
  const close = useCloseSheet();
  const draft = $state({ name: "", role: "viewer" as Role, days: 0, site: "" });
  // Fixed, so that trying again after a lost reply sends the same request.
  const openedAtMs = live.wallNowMs();
  let secret = $state<string>();

  async function issue(): Promise<void> {
    const { name, role, days, site } = draft;
    const expiresAt = days === 0 ? null : new Date(openedAtMs + days * DAY_MS).toISOString();
    const token = await api.call("POST /api-tokens", {
      body: { name, role, expiresAt, site: site.trim() || null },
    });
    if (token.secret === null) {
      // The first reply was lost on the way, and the only copy of the secret with it.
      await api.call("POST /api-tokens/{id}/revoke", { id: token.id });
      return issue();
    }
    secret = token.secret;
    onissued();
  }
</script>

<Sheet title={secret ? draft.name : "New API token"}>
  {#if secret}
    <!-- As a form, the sheet does not close at a stray tap beside it. -->
    <Form onsubmit={async () => close()} submitLabel="I have saved it">
      <Notice tone="warning" icon={EyeOff} title="Copy the token now">
        Felt does not keep it, and cannot show it again. Whoever has it can act as {draft.role}.
      </Notice>
      <CopyBox text={secret} label="Copy the token" />
      <p class="muted small">
        The program sends it to {location.origin} in the header <q>Authorization: Bearer</q>.
      </p>
    </Form>
  {:else}
    <Form onsubmit={issue} submitLabel="Issue token">
      <TextField
        label="Name"
        name="name"
        hint="The audit trail shows it beside all that the program does."
        placeholder="Club website"
        maxlength={80}
        isFirst
        bind:value={draft.name}
      />
      <SelectField
        label="Role"
        name="role"
        hint={draft.role === "admin" ? ADMIN_HINT : roles[draft.role].hint}
        options={ROLES.map((value) => ({ value, label: roles[value].label }))}
        bind:value={draft.role}
      />
      <SelectField label="Expires" name="expiresAt" options={LIFETIMES} bind:value={draft.days} />
      <Disclosure title="It runs in a browser" summary={draft.site}>
        <TextField
          label="Its page's address"
          name="site"
          inputmode="url"
          placeholder="http://192.168.1.30:3000"
          hint="Felt refuses other sites' pages unless a token names them."
          bind:value={draft.site}
        />
      </Disclosure>
    </Form>
  {/if}
</Sheet>
