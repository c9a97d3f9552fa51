<script lang="ts">
  import Network from "@lucide/svelte/icons/network";
  import Printer from "@lucide/svelte/icons/printer";
  import { untrack } from "svelte";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Card, Empty, Facts, Loaded, Page } from "#web/ui/index.ts";
  import Draw from "./Draw.svelte";
  import Printout from "./Printout.svelte";
  import PrizesCard from "./PrizesCard.svelte";
  import RoundPanel from "./RoundPanel.svelte";
  import { layoutText, roundTitle } from "./words.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { kind, rounds } = $derived(tournament.view.format);
  const matches = untrack(() => tournament).follow(() =>
    api.all("GET /tournaments/{id}/matches", { id: tournament.id }),
  );
</script>

<Page title="Rounds" back="/more">
  {#snippet actions()}
    {#if rounds?.current}<Button icon={Printer} onclick={() => print()}>Print</Button>{/if}
  {/snippet}
  {#if rounds}
    <div class="columns">
      {#if !tournament.isOver}<RoundPanel {tournament} {rounds} />{/if}
      <div class={{ "wide-only": rounds.current > 0 }}><PrizesCard {tournament} rounds={rounds.items} /></div>
    </div>
    {#if rounds.current > 0}
      <Loaded from={matches}>
        {#snippet children(all)}
          <Draw {tournament} rounds={rounds.items} current={rounds.current} matches={all} />
          <Printout
            name={tournament.view.name}
            isBracket={kind === "headsUp"}
            rounds={rounds.items}
            matches={all}
          />
        {/snippet}
      </Loaded>
      <div class="narrow-only"><PrizesCard {tournament} rounds={rounds.items} /></div>
    {:else if rounds.items.length > 0}
      <Card title="With this field">
        <Facts
          rows={rounds.items.map((round) => ({ label: roundTitle(round), value: layoutText(kind, round) }))}
        />
      </Card>
    {/if}
  {:else}
    <Card>
      <Empty
        icon={Network}
        title="This tournament has no rounds"
        detail="Rounds come with the Heads-Up and Shootout templates."
      />
    </Card>
  {/if}
</Page>
