<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import type { SignSummary } from "#contract/signs.ts";
  import { MAX_ITEMS, usualSeconds, type Playlist } from "#domain/programming/playlist.ts";
  import { api, can } from "#web/platform/index.ts";
  import {
    Button,
    Card,
    Form,
    guardChanges,
    leaveFor,
    ListRow,
    sheets,
    TextField,
    toast,
  } from "#web/ui/index.ts";
  import { signOf } from "../calendar.ts";
  import { lengthInWords } from "../words.ts";
  import ItemList from "./ItemList.svelte";
  import PickSignsSheet from "./PickSignsSheet.svelte";

  type Draft = Omit<Playlist, "id">;

  let { playlist }: { playlist?: Playlist } = $props();
  const textOf = ({ name, items }: Draft): string => JSON.stringify({ name, items });
  const latest = $derived(textOf(playlist ?? { name: "", items: [] }));
  let base = $state(untrack(() => latest));
  let draft = $state(JSON.parse(untrack(() => base)) as Draft);
  const hasChanges = $derived(textOf(draft) !== base);
  guardChanges(() => hasChanges);

  function reset(to = latest): void {
    base = to;
    draft = JSON.parse(to) as Draft;
  }

  // It follows what others save, until it is touched here.
  $effect(() => {
    const now = latest;
    untrack(() => hasChanges || reset(now));
  });

  function add(picked: SignSummary[]): void {
    draft.items.push(...picked.map((sign) => ({ signId: sign.id, seconds: usualSeconds(sign) })));
  }

  async function save(): Promise<void> {
    draft.items = draft.items.filter(({ signId }) => signOf(signId));
    const saved = await (playlist
      ? api.call("PATCH /playlists/{id}", { id: playlist.id, body: draft })
      : api.call("POST /playlists", { body: draft }));
    reset(textOf(saved));
    if (!playlist) await leaveFor(`/signage/playlists/${saved.id}`);
    toast.success(`Saved ${saved.name}`);
  }
</script>

{#snippet length()}<span class="muted small tabular length">{lengthInWords(draft.items)}</span>{/snippet}

{#if can("floor")}
  <Form onsubmit={save} submitLabel="Save" isSticky={hasChanges} disabled={!hasChanges}>
    <Card>
      <TextField
        label="Name"
        name="name"
        maxlength={80}
        placeholder="Such as Happy hour"
        bind:value={draft.name}
      />
    </Card>
    <Card title="Signs" isFlush actions={length}>
      {#if draft.items.length > 0}<ItemList isEditable bind:items={draft.items} />{/if}
      {#if draft.items.length < MAX_ITEMS}
        <ListRow icon={Plus} title="Add signs" onclick={() => sheets.open(PickSignsSheet, { onpick: add })} />
      {/if}
    </Card>
    {#snippet actions()}
      {#if playlist && hasChanges}<Button onclick={() => reset()}>Discard</Button>{/if}
    {/snippet}
  </Form>
{:else}
  <Card title="Signs" isFlush actions={length}><ItemList items={draft.items} /></Card>
{/if}

<style>
  .length {
    padding-right: var(--s3);
  }
</style>
