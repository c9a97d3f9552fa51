<script lang="ts">
  import { untrack } from "svelte";
  import type { LibraryViews } from "#contract/templates.ts";
  import { isSameJson } from "#domain/same.ts";
  import type { BlockKind } from "#domain/structures/blocks.ts";
  import {
    askBeforeDiscarding,
    Form,
    guardChanges,
    provideCloseSheet,
    Sheet,
    useCloseSheet,
  } from "#web/ui/index.ts";
  import type { Pairing } from "../editor/BlindFields.svelte";
  import BlockFields from "../editor/BlockFields.svelte";
  import { kinds } from "../kinds.ts";
  import { draftOf, save, type Library } from "../library.ts";

  type Block = LibraryViews[BlockKind];

  interface Props {
    kind: BlockKind;
    library: Library;
    startFrom?: Block;
    pairing: Pairing;
    onsaved: (block: Block) => void;
  }

  /** Makes a block over the template editor, so that the template in hand is not lost. */
  let { kind, library, startFrom, pairing, onsaved }: Props = $props();
  const original = untrack(() => ({ ...draftOf(library, kind, startFrom), id: "", name: "" }) as Block);
  let draft = $state(structuredClone(original));
  const hasChanges = $derived(!isSameJson(draft, original));

  const close = useCloseSheet();
  provideCloseSheet(() => (hasChanges ? askBeforeDiscarding(close) : close()));
  guardChanges(() => hasChanges);

  async function submit(): Promise<void> {
    onsaved((await save(kind, draft)) as Block);
    close();
  }
</script>

<Sheet title="New {kinds[kind].noun}" isWide>
  <div class="frame">
    <Form onsubmit={submit} submitLabel="Save and use it" isSticky>
      <BlockFields bind:draft {library} {pairing} />
    </Form>
  </div>
</Sheet>

<style>
  /* The form's button sticks to the foot of the sheet, not above the page's tab bar. */
  .frame {
    --tab-bar: calc(-1 * var(--s4));
    --page: var(--panel);
    margin-bottom: calc(-1 * var(--s4));
  }
</style>
