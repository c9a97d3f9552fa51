<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Lock from "@lucide/svelte/icons/lock";
  import Trash from "@lucide/svelte/icons/trash";
  import { untrack } from "svelte";
  import { isSameJson } from "#domain/same.ts";
  import type { Kind } from "#domain/structures/blocks.ts";
  import { listed } from "#domain/words.ts";
  import { sharedFrom, SharedNotice } from "#web/features/sharing/index.ts";
  import { PointsEditor } from "#web/ui/formulas/index.ts";
  import { can } from "#web/platform/index.ts";
  import {
    askBeforeDiscarding,
    Button,
    Card,
    Form,
    guardChanges,
    leaveFor,
    NotesField,
    Notice,
    Page,
    TextField,
    toast,
  } from "#web/ui/index.ts";
  import { itemHref, kinds, listHref } from "../kinds.ts";
  import { draftOf, duplicate, remove, save, templatesUsing, type Item, type Library } from "../library.ts";
  import TemplateFields from "../template/TemplateFields.svelte";
  import BlockFields from "./BlockFields.svelte";

  /** The frame that every kind is edited in. With no item, it makes a new one. */
  let { kind, item, library }: { kind: Kind; item?: Item; library: Library } = $props();

  // Taken once: the library loads again after a lost link, and must not replace what was typed.
  const original = untrack(() => draftOf(library, kind, item));
  let draft = $state(structuredClone(original));
  const from = $derived(sharedFrom(original.id));
  const isReadonly = $derived(original.isBuiltin || from !== undefined || !can("admin"));
  const hasChanges = $derived(!isReadonly && !isSameJson(draft, original));
  const users = $derived(templatesUsing(library, kind, original.id).map(({ name }) => name));
  const { noun } = $derived(kinds[kind]);
  guardChanges(() => hasChanges);

  async function submit(): Promise<void> {
    const { name } = await save(kind, draft);
    await leaveFor(listHref(kind));
    toast.success(`Saved ${name}`);
  }

  async function openCopy(): Promise<void> {
    const copy = await duplicate(kind, original);
    await leaveFor(itemHref(kind, copy.id));
    toast.success(`Made ${copy.name}`);
  }

  async function deleteIt(): Promise<void> {
    const was = kind;
    await remove(was, original);
    await leaveFor(listHref(was));
    toast.success(`Deleted ${original.name}`, {
      label: "Undo",
      run: async () => leaveFor(itemHref(was, (await save(was, { ...original, id: "" })).id)),
    });
  }
</script>

{#snippet copyButton()}
  {#if can("admin")}<Button kind="primary" icon={Copy} onclick={openCopy}>Duplicate to edit</Button>{/if}
{/snippet}

{#snippet fields()}
  {#if "chipSetId" in draft}
    <TemplateFields bind:draft {library} {isReadonly} />
  {:else if "formula" in draft}
    {#if !isReadonly}
      <Card>
        <TextField label="Name" name="name" isFirst bind:value={draft.name} />
        <NotesField label="Description" name="description" bind:value={draft.description} />
      </Card>
    {/if}
    <PointsEditor name="formula" {isReadonly} bind:value={draft.formula} />
  {:else}
    <BlockFields bind:draft {library} {isReadonly} />
  {/if}
{/snippet}

<div class={{ column: kind !== "blindStructure" }}>
  <Page title={item?.name ?? `New ${noun}`} back={listHref(kind)}>
    {#snippet actions()}
      {#if item && !isReadonly}
        <Button
          icon={Copy}
          label="Duplicate"
          wideText="Duplicate"
          onclick={() => (hasChanges ? askBeforeDiscarding(openCopy) : openCopy())}
        />
        <Button icon={Trash} label="Delete" wideText="Delete" tone="danger" onclick={deleteIt} />
      {/if}
    {/snippet}
    {#if isReadonly}
      {#if from}
        <SharedNotice {from} actions={copyButton} />
      {:else}
        <Notice
          icon={Lock}
          tone="neutral"
          title={original.isBuiltin ? `This ${noun} is built in` : `Only an admin can change a ${noun}`}
          actions={copyButton}
        />
      {/if}
      {@render fields()}
    {:else}
      {#if users.length > 0}
        <p class="muted small">
          Used by {listed(users)}. Changes apply to new tournaments; existing ones keep their own copy.
        </p>
      {/if}
      <Form onsubmit={submit} submitLabel="Save {noun}" isSticky>{@render fields()}</Form>
    {/if}
  </Page>
</div>

<style>
  .column {
    max-width: 780px;
    margin: 0 auto;
  }
</style>
