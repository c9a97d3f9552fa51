<script lang="ts">
  import Mail from "@lucide/svelte/icons/mail";
  import { untrack } from "svelte";
  import { sumOf } from "#domain/lists.ts";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Card, ConfirmSheet, Loaded, sheets } from "#web/ui/index.ts";
  import { namesOf } from "../words.ts";
  import DrawSheet from "./DrawSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const envelopes = untrack(() => tournament).follow(() =>
    api.call("GET /tournaments/{id}/envelopes", { id: tournament.id }),
  );
  const { envelopesFrom, envelopesFromCount } = $derived(tournament.settings.bounty);
  const beginning = $derived(
    {
      inTheMoney: "when everyone left is in the money",
      entriesClose: "when entries close",
      level: `at level ${envelopesFromCount}`,
      playersLeft: `with ${counted(envelopesFromCount, "player")} left`,
      byHand: "when the floor starts them",
    }[envelopesFrom],
  );
  const isFieldOpen = $derived(tournament.view.registration.isOpen || tournament.view.rebuys.isOpen);

  function offerStart(): void {
    sheets.open(ConfirmSheet, {
      title: "Start mystery bounties?",
      detail: `${tournament.money(tournament.floor.money.bounties)} goes into ${counted(tournament.view.remaining, "envelope")}, and every knockout from now on earns one. This cannot be undone.`,
      action: {
        label: "Start them",
        tone: "break",
        run: () => api.call("POST /tournaments/{id}/envelopes/start", { id: tournament.id }),
      },
    });
  }
</script>

<Card title="Mystery bounties">
  <Loaded from={envelopes}>
    {#snippet children({ hasStarted, sealed, due })}
      {#if !hasStarted}
        <div class="row wrap">
          <p class="grow when">
            <strong>Not begun.</strong>
            Knockouts earn envelopes {beginning}.
            {#if isFieldOpen}<span class="muted">Entries and rebuys must close first.</span>{/if}
          </p>
          {#if tournament.canRun && tournament.isPlaying && !isFieldOpen}
            <Button icon={Mail} onclick={offerStart}>Start now</Button>
          {/if}
        </div>
      {:else}
        {#each due as first (first.entryId)}
          <div class="row due" data-tone="break">
            <p class="grow">
              <strong>{namesOf(first.by) || "Nobody is named"}</strong><br />
              <span class="small">for knocking out {first.name}</span>
            </p>
            {#if tournament.canSell}
              <Button
                kind="primary"
                tone="break"
                icon={Mail}
                onclick={() => sheets.open(DrawSheet, { tournament, first })}
              >
                Draw
              </Button>
            {:else}<span class="small">To draw</span>{/if}
          </div>
        {/each}
        {#if sealed.length > 0}
          <p class="muted small">
            {counted(
              sumOf(sealed, ({ count }) => count),
              "envelope",
            )} still sealed, worth
            {tournament.money(sumOf(sealed, ({ amount, count }) => amount * count))}
          </p>
          <ul class="row wrap tabular" aria-label="Still sealed">
            {#each sealed as { amount, count } (amount)}
              <li class="row">
                <Mail size={16} /><strong>{tournament.money(amount)}</strong>
                {#if count > 1}<span class="muted small">× {count}</span>{/if}
              </li>
            {/each}
          </ul>
        {:else}<p class="muted">Every envelope has been drawn.</p>{/if}
      {/if}
    {/snippet}
  </Loaded>
</Card>

<style>
  .when {
    min-width: 200px;
  }
  .due {
    padding: var(--s2) var(--s2) var(--s2) var(--s3);
    border-radius: var(--radius);
    background: var(--tint);
  }
  li {
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
  }
  li:first-child {
    border-color: var(--warning);
    color: var(--warning);
  }
</style>
