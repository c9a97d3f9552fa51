<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { counted, ordinal } from "#domain/words.ts";
  import { TenderChoice } from "#web/features/desk/index.ts";
  import { seatText } from "#web/features/seating/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, Form, Switch } from "#web/ui/index.ts";
  import { mayRebuy, tablemates, type BustDraft } from "./record.ts";

  interface Props {
    tournament: OpenTournament;
    drafts: BustDraft[];
    /** The fields for the stacks that rank them. */
    children: Snippet;
    onadd: () => void;
    onsubmit: () => Promise<void>;
  }

  /** A hand with a shared knockout, or with more than one player out. */
  let { tournament, drafts = $bindable(), children, onadd, onsubmit }: Props = $props();
  const isSharedBounty = ({ entry, by }: BustDraft): boolean => entry.bounty > 0 && by.length > 1;

  function toggle(draft: BustDraft, entryId: string): void {
    draft.by = draft.by.includes(entryId) ? draft.by.filter((id) => id !== entryId) : [...draft.by, entryId];
  }
</script>

<Form {onsubmit} submitLabel="Bust {counted(drafts.length, 'player')}" tone="danger">
  {#each drafts as draft, index (draft.entry.id)}
    <fieldset class="stack" aria-label={draft.entry.name}>
      <div class="row">
        <p class="grow">
          <strong>{draft.entry.name}</strong> <span class="muted small">{seatText(draft.entry)}</span>
        </p>
        {#if drafts.length > 1}<Button
            kind="ghost"
            icon={X}
            label="Remove {draft.entry.name}"
            onclick={() => drafts.splice(index, 1)}
          />{/if}
      </div>
      <p class="eyebrow">Knocked out by</p>
      <div class="row wrap">
        {#each tablemates(tournament, draft.entry) as { id, name } (id)}
          <Button
            tone={draft.by.includes(id) ? "success" : undefined}
            icon={draft.by.includes(id) ? Check : undefined}
            onclick={() => toggle(draft, id)}
          >
            {name}{isSharedBounty(draft) && draft.by.includes(id)
              ? ` · ${ordinal(draft.by.indexOf(id) + 1)}`
              : ""}
          </Button>
        {/each}
      </div>
      {#if isSharedBounty(draft)}
        <p class="muted small">
          They share the {tournament.money(draft.entry.bounty)} bounty. What does not divide goes to those tapped
          first.
        </p>
      {/if}
      {#if mayRebuy(tournament, draft.entry)}
        <Switch
          label="Rebuys for {tournament.money(tournament.settings.rebuy.amount)}"
          hint="They keep their seat."
          bind:checked={draft.doesRebuy}
        />
        {#if draft.doesRebuy}<TenderChoice label="Tender for the rebuy" bind:value={draft.tender} />{/if}
      {/if}
    </fieldset>
  {/each}
  {@render children()}
  <Button kind="ghost" icon={Plus} onclick={onadd}>Another player out on this hand</Button>
</Form>

<style>
  fieldset {
    padding: 0 0 var(--s4);
    border: 0;
    border-bottom: 1px solid var(--line);
  }
</style>
