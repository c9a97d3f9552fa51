<script lang="ts">
  import { range } from "#domain/lists.ts";
  import { counted } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { Button, createPress, Form, NumberField, toast } from "#web/ui/index.ts";
  import { countDown, countUp } from "./actions.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const usual = $derived(range(3, 12).filter((each) => each <= (tournament.settings.maxPlayers ?? each)));
  // One for all the buttons: a thumb that lands on two must not count both.
  const press = createPress();
  let typed = $state(16);

  async function countIn(players: number): Promise<void> {
    await countUp(tournament, "entry", players);
    toast.success(`${counted(players, "player")} in`, {
      label: "Undo",
      run: () => countDown(tournament, "entry", players),
    });
  }
</script>

<h2>How many are playing?</h2>
<div class="numbers">
  {#each usual as players (players)}
    <Button isLarge label="{players} players" onclick={() => void press.run(() => countIn(players))}>
      <span class="figure">{players}</span>
    </Button>
  {/each}
</div>
<div class="other">
  <Form onsubmit={() => countIn(typed)} submitLabel="Count them in">
    <NumberField label="Another number" name="count" bind:value={typed} />
  </Form>
</div>

<style>
  h2 {
    font-size: var(--text-l);
  }
  .numbers {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--s2);
  }
  .figure {
    font-size: 1.25rem;
  }
  .other > :global(form) {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
  }
  .other > :global(form > [role="alert"]) {
    order: 1;
    grid-column: 1 / -1;
  }
</style>
