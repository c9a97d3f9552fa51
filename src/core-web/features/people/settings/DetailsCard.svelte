<script lang="ts">
  import Camera from "@lucide/svelte/icons/camera";
  import { untrack } from "svelte";
  import type { PersonView } from "#contract/core/people.ts";
  import { shrink } from "#web/ui/files/shrink.ts";
  import { Button, Card, createPress, Form, SelectField, TextField, toast } from "#web/ui/index.ts";
  import { api, NAME_OPTIONS } from "../me.svelte.ts";
  import Portrait from "../Portrait.svelte";

  let { profile, onsaved }: { profile: PersonView; onsaved: () => void } = $props();
  const { name, handle, nameChoice, nickname, email, phone } = untrack(() => profile);
  const draft = $state({
    name,
    handle,
    nameChoice,
    nickname: nickname ?? "",
    email: email ?? "",
    phone: phone ?? "",
  });
  const upload = createPress();
  let picker = $state<HTMLInputElement>();

  async function save(): Promise<void> {
    await api.call("PATCH /me", { body: draft });
    toast.success("Saved");
    onsaved();
  }

  async function sendPhoto(): Promise<void> {
    const picture = picker?.files?.[0];
    if (!picker || !picture) return;
    picker.value = "";
    await api.call("PUT /me/photo", { file: await shrink(picture, { maxSide: 512, isSquare: true }) });
    onsaved();
  }
</script>

<Card title="You">
  <div class="row wrap">
    <Portrait {profile} size={64} />
    <input type="file" accept="image/*" hidden bind:this={picker} onchange={() => upload.run(sendPhoto)} />
    <Button icon={Camera} isBusy={upload.isBusy} onclick={() => picker?.click()}>
      {profile.photoId ? "Change photo" : "Add a photo"}
    </Button>
    {#if profile.photoId}
      <Button kind="ghost" onclick={() => api.call("DELETE /me/photo").then(onsaved)}>Remove</Button>
    {/if}
  </div>
  <Form onsubmit={save} submitLabel="Save">
    <TextField label="Name" name="name" autocomplete="name" bind:value={draft.name} />
    <TextField label="Nickname" name="nickname" bind:value={draft.nickname} />
    <SelectField
      label="In public, show at most"
      name="nameChoice"
      options={NAME_OPTIONS}
      hint="On TVs, phones, leaderboards and your public page. At a venue you can choose less."
      bind:value={draft.nameChoice}
    />
    <TextField label="Email" name="email" type="email" autocomplete="email" bind:value={draft.email} />
    <TextField
      label="Phone"
      name="phone"
      type="tel"
      autocomplete="tel"
      hint="Email and phone go only to the venues that you share them with."
      bind:value={draft.phone}
    />
    <TextField
      label="Handle"
      name="handle"
      autocapitalize="none"
      hint="To sign in with."
      bind:value={draft.handle}
    />
  </Form>
</Card>
