<script lang="ts">
  import type { HistoryPreview } from "#contract/history.ts";
  import { counted } from "#domain/words.ts";
  import { PickPlayerSheet } from "#web/features/leagues/index.ts";
  import { Card, Disclosure, ListRow, SelectField, sheets } from "#web/ui/index.ts";
  import { wizard } from "./wizard.svelte.ts";

  type Person = HistoryPreview["players"][number];

  let { players }: { players: Person[] } = $props();
  let isOpen = $state(false);
  const alike = $derived(players.filter(({ candidates }) => candidates.length > 0));
  const strangers = $derived(players.filter(({ candidates }) => candidates.length === 0));

  const choose = ({ key }: Person, id: string | null): void =>
    wizard.choose((choices) => (choices.players[key] = id));
  function chosenOf({ key, playerId }: Person): string | null {
    const chosen = wizard.state.choices.players[key];
    return chosen === undefined ? playerId : chosen;
  }
</script>

<Card title="Players">
  {#if alike.length > 0}
    <p class="muted small">These look like players who are already in the directory.</p>
    <div class="columns" style:--column="240px">
      {#each alike as person (person.key)}
        <SelectField
          label="{person.name}, {counted(person.nights, 'night')}"
          options={[
            { value: null, label: "A new player" },
            ...person.candidates.map(({ id, name, visits }) => ({
              value: id,
              label: `Is ${name} (${counted(visits, "visit")})`,
            })),
          ]}
          bind:value={() => chosenOf(person), (id) => choose(person, id)}
        />
      {/each}
    </div>
  {/if}
  {#if strangers.length > 0}
    <Disclosure title="{counted(strangers.length, 'player')} new to Felt" bind:isOpen>
      {#if isOpen}
        <p class="muted small">Tap one who is in the directory under another name.</p>
        <div>
          {#each strangers as person (person.key)}
            <ListRow
              title={person.name}
              detail={counted(person.nights, "night")}
              onclick={() =>
                sheets.open(PickPlayerSheet, {
                  title: `Who is ${person.name}?`,
                  onpick: ({ id }) => choose(person, id),
                })}
            />
          {/each}
        </div>
      {/if}
    </Disclosure>
  {/if}
</Card>
