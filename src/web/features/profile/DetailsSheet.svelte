<script lang="ts">
  import { untrack } from "svelte";
  import type { PlayerView, ProfileField } from "#contract/players.ts";
  import { isSameJson } from "#domain/same.ts";
  import { api } from "#web/platform/index.ts";
  import { Form, NotesField, Sheet, TextField, useCloseSheet } from "#web/ui/index.ts";
  import CustomFields from "./CustomFields.svelte";

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();
  const close = useCloseSheet();
  const opened = untrack(() => ({
    name: player.name,
    nickname: player.nickname ?? "",
    email: player.email ?? "",
    phone: player.phone ?? "",
    notes: player.notes ?? "",
    customFields: player.customFields,
  }));
  const draft = $state(structuredClone(opened));

  const lock = (field: ProfileField): { disabled?: true; hint?: string } =>
    player.feltProfile?.fields.includes(field) ? { disabled: true, hint: "From their Felt profile." } : {};

  async function save(): Promise<void> {
    draft.customFields = draft.customFields.filter(({ label, value }) => (label + value).trim() !== "");
    // Only what changed is sent, so that a colleague's edit to another field stands.
    const body = Object.fromEntries(
      Object.entries(draft).filter(
        ([field, value]) => !isSameJson(value, opened[field as keyof typeof opened]),
      ),
    );
    await api.call("PATCH /players/{id}", { id: player.id, body });
    onsaved();
    close();
  }
</script>

<Sheet title="Edit player">
  <Form onsubmit={save} submitLabel="Save">
    <TextField
      label="Name"
      name="name"
      isFirst={!player.feltProfile}
      {...lock("name")}
      bind:value={draft.name}
    />
    <TextField label="Nickname" name="nickname" {...lock("nickname")} bind:value={draft.nickname} />
    <TextField label="Phone" name="phone" type="tel" {...lock("phone")} bind:value={draft.phone} />
    <TextField label="Email" name="email" type="email" {...lock("email")} bind:value={draft.email} />
    <NotesField label="Notes" name="notes" bind:value={draft.notes} />
    <CustomFields bind:fields={draft.customFields} />
  </Form>
</Sheet>
