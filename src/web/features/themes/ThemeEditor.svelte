<script lang="ts">
  import { untrack } from "svelte";
  import type { ThemeView } from "#contract/themes.ts";
  import { isSameJson } from "#domain/same.ts";
  import type { FramedView } from "#domain/screens/settings.ts";
  import { FONTS, type Colors, type Theme } from "#domain/screens/themes.ts";
  import { copyPublicImage, PublicImageField } from "#web/features/media/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Card, Field, Form, guardChanges, leaveFor, SelectField, TextField, toast } from "#web/ui/index.ts";
  import ColorField from "./ColorField.svelte";
  import ContrastNotices from "./ContrastNotices.svelte";
  import PictureNotice from "./PictureNotice.svelte";
  import Studio from "./Studio.svelte";
  import { colorNames, fontNames } from "./words.ts";

  let { source, isNew }: { source: ThemeView; isNew: boolean } = $props();
  const first = untrack((): Theme => {
    const { name, colors, font, logoId, backgroundId, backgroundStrength } = source;
    const ownName = isNew ? `${name.slice(0, 75)} copy` : name;
    return { name: ownName, colors, font, logoId, backgroundId, backgroundStrength };
  });
  let draft = $state(structuredClone(first));
  let shown = $state<FramedView | "break">("clock");
  const roles = Object.keys(colorNames) as (keyof Colors)[];

  guardChanges(() => !isSameJson(draft, first));

  /** Turns the preview to where the background being changed can be seen. */
  function reveal(role: keyof Colors): void {
    if (role === "breakBackground") shown = "break";
    else if (role === "background" && shown === "break") shown = "clock";
  }

  async function create(): Promise<ThemeView> {
    for (const field of ["logoId", "backgroundId"] as const) {
      const id = draft[field];
      if (id !== null && id === first[field]) draft[field] = await copyPublicImage(id);
    }
    return api.call("POST /themes", { body: draft });
  }

  async function save(): Promise<void> {
    const { id, name } = await (isNew
      ? create()
      : api.call("PATCH /themes/{id}", { id: source.id, body: draft }));
    toast.success(`Saved ${name}`);
    await leaveFor(`/screens/themes?theme=${id}`);
  }
</script>

<Studio theme={draft} bind:shown>
  <Form onsubmit={save} submitLabel="Save" isSticky>
    <Card>
      <div class="columns" style:--column="140px">
        <TextField label="Name" name="name" maxlength={80} bind:value={draft.name} />
        <SelectField
          label="Font"
          name="font"
          options={FONTS.map((value) => ({ value, label: fontNames[value] }))}
          bind:value={draft.font}
        />
      </div>
    </Card>
    <Card title="Colours">
      <div class="colors">
        {#each roles as role (role)}
          <ColorField
            label={colorNames[role]}
            name="colors.{role}"
            onfocus={() => reveal(role)}
            bind:value={draft.colors[role]}
          />
        {/each}
      </div>
      <ContrastNotices bind:colors={draft.colors} />
    </Card>
    <Card>
      <PublicImageField
        label="Logo"
        name="logoId"
        hint="A PNG or SVG keeps its transparency."
        ground={draft.colors.background}
        maxSide={1200}
        keepsTransparency
        bind:value={draft.logoId}
      />
    </Card>
    <Card>
      <PublicImageField
        label="Background picture"
        name="backgroundId"
        hint="Fills the screen, at up to 4K."
        ground={draft.colors.background}
        maxSide={3840}
        bind:value={draft.backgroundId}
      />
      {#if draft.backgroundId}
        <Field label="Strength: {draft.backgroundStrength} %" name="backgroundStrength">
          {#snippet children({ id })}
            <input {id} type="range" min="5" max="100" bind:value={draft.backgroundStrength} />
          {/snippet}
        </Field>
        <PictureNotice
          imageId={draft.backgroundId}
          colors={draft.colors}
          bind:strength={draft.backgroundStrength}
        />
      {/if}
    </Card>
  </Form>
</Studio>

<style>
  .colors {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--s3);
  }
  input {
    width: 100%;
    height: var(--touch);
    accent-color: var(--accent);
  }
</style>
