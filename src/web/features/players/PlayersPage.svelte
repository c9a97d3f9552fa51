<script lang="ts">
  import Users from "@lucide/svelte/icons/users";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { counted } from "#domain/words.ts";
  import { bustActions } from "#web/features/busts/index.ts";
  import { deskActions } from "#web/features/desk/index.ts";
  import { ExportButton } from "#web/features/exports/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Badge, Button, Card, DataTable, Empty, Loaded, Page, Segmented, sheets } from "#web/ui/index.ts";
  import { fieldColumns } from "./columns.ts";
  import { followField, type FieldRow } from "./field.ts";
  import PlayerSheet from "./PlayerSheet.svelte";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { results, rows, onrenamed } = followField(untrack(() => tournament));
  let shown = $state<"all" | "in" | "out" | "owing">("all");

  const everyone = $derived(rows());
  const groups = $derived({
    all: everyone,
    in: everyone.filter(({ place }) => place === null),
    out: everyone.filter(({ place }) => place !== null),
    owing: everyone.filter(({ tab }) => tab < 0),
  });
  const roomy = new MediaQuery("min-width: 1300px");
  const columns = $derived(fieldColumns(tournament, everyone, roomy.current));

  /** A narrow screen has no room for these as columns, or for a bounty that everyone has. */
  const purchasesOf = ({ rebuys, addOns, entry }: FieldRow): string =>
    [
      rebuys > 0 && counted(rebuys, "rebuy"),
      addOns > 0 && counted(addOns, "add-on"),
      entry.bounty > 0 &&
        entry.bounty !== tournament.settings.buyIn.bounty &&
        `${tournament.money(entry.bounty)} bounty`,
    ]
      .filter(Boolean)
      .join(" · ");
</script>

<Page title="Players">
  {#snippet actions()}
    <ExportButton
      kind="tournament"
      id={tournament.id}
      name={tournament.view.name}
      first={tournament.view.phase === "registration" ? "signIn" : "results"}
    />
    {#each deskActions(tournament).slice(0, 1) as { label, icon, run } (label)}<Button
        kind="primary"
        {icon}
        onclick={run}
      >
        {label}
      </Button>{/each}
  {/snippet}
  <Card isFlush>
    <Loaded from={results}>
      <DataTable
        label="Players"
        rows={groups[shown]}
        {columns}
        keyOf={(row) => row.playerId}
        searchLabel="Find a player"
        onopen={(row) =>
          sheets.open(PlayerSheet, { tournament, player: row, field: () => everyone, onrenamed })}
        actionsOf={(row) => bustActions(tournament, row.entry)}
      >
        {#snippet filters()}
          <Segmented
            label="Show"
            options={[
              { value: "all", label: `All ${groups.all.length}` },
              { value: "in", label: `In ${groups.in.length}` },
              { value: "out", label: `Out ${groups.out.length}` },
              ...(groups.owing.length > 0 || shown === "owing"
                ? [{ value: "owing" as const, label: `Owing ${groups.owing.length}` }]
                : []),
            ]}
            bind:value={shown}
          />
        {/snippet}
        {#snippet cell(row, column, text)}
          {#if column.label === "Player" && !roomy.current}
            <span class="name">
              {text}
              <span class="muted small note">{purchasesOf(row)}</span>
              {#if row.tab < 0}<span class="toned small note" data-tone="warning">
                  Owes {tournament.money(-row.tab)}
                </span>{/if}
            </span>
          {:else if column.label === "Owes"}<span class="toned" data-tone="warning">{text}</span>
          {:else if column.label !== "Seat or place"}{text}
          {:else if row.place === null && row.entry.seat}<span class="muted">{text}</span>
          {:else}<Badge tone={row.place === 1 ? "success" : row.place === null ? "info" : "neutral"}>
              {text}
            </Badge>{/if}
        {/snippet}
        {#snippet empty()}
          <Empty
            icon={Users}
            title={everyone.length === 0 ? "Nobody has bought in yet" : `Nobody is ${shown}`}
          />
        {/snippet}
      </DataTable>
    </Loaded>
  </Card>
</Page>

<style>
  .note {
    display: block;
    font-weight: 400;
  }
  .name {
    display: block;
    padding: var(--s1) 0;
  }
</style>
