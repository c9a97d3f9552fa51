<script lang="ts">
  import type { HandView } from "#contract/bounties.ts";
  import { sumOf } from "#domain/lists.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { byWhom, outcomeOf } from "./words.ts";

  let { tournament, bust }: { tournament: OpenTournament; bust: HandView["busts"][number] } = $props();
  const cash = $derived(sumOf(bust.by, (share) => share.cash));
  const toHead = $derived(sumOf(bust.by, (share) => share.toHead));
</script>

<span class="row line">
  <span class={["place tabular", { muted: bust.place === null }]}>{outcomeOf(bust)}</span>
  <span class="grow lines">
    <strong class="truncate">{bust.name}</strong>
    <span class="muted small">{byWhom(bust)}</span>
  </span>
  {#if cash + toHead > 0}
    <span class="lines tabular amounts">
      <strong class="toned" data-tone="success">{tournament.money(cash)}</strong>
      {#if toHead > 0}<span class="muted small">{tournament.money(toHead)} on head</span>{/if}
    </span>
  {/if}
</span>

<style>
  .line {
    gap: var(--s3);
  }
  .place {
    flex: none;
    min-width: 54px;
    padding: var(--s1);
    border-radius: 6px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: center;
  }
  .lines {
    display: flex;
    flex-direction: column;
  }
  .amounts {
    flex: none;
    text-align: right;
  }
</style>
