<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import type { EventView } from "#contract/lobby.ts";
  import type { ReservationView } from "#contract/reservations.ts";
  import { looksLikeContact } from "#domain/players/details.ts";
  import { fold } from "#domain/words.ts";
  import { admitNewcomers, PriceTag } from "#web/features/desk/index.ts";
  import { barInWords, telling } from "#web/features/directory/index.ts";
  import { api, resource } from "#web/platform/index.ts";
  import { ListRow, Loaded } from "#web/ui/index.ts";
  import { reserve } from "./actions.ts";

  const MOST_ROWS = 12;

  interface Props {
    event: EventView;
    name: string;
    queue: ReservationView[];
    onreserved: () => void;
  }

  let { event, name, queue, onreserved }: Props = $props();
  const admit = admitNewcomers();
  const found = resource(async () => {
    const typed = name;
    const { items } = await api.call("GET /players", { query: { q: typed, limit: MOST_ROWS } });
    const isKnown = looksLikeContact(typed) || items.some((player) => fold(player.name) === fold(typed));
    return { players: items, newcomer: isKnown ? null : typed };
  });
  const offer = $derived(event.seats.left === 0 ? "Waiting list" : "Reserve");

  async function choose(playerId: string): Promise<void> {
    await reserve(event.id, playerId);
    onreserved();
  }

  async function add(newcomer: string): Promise<void> {
    await admit(newcomer, (id) => {
      found.reload();
      return choose(id);
    });
  }
</script>

<Loaded from={found}>
  {#snippet children({ players, newcomer })}
    {#each players.filter(({ id }) => !queue.some(({ playerId }) => playerId === id)) as player (player.id)}
      <ListRow
        title={player.name}
        detail={player.barred ? barInWords(player.barred) : telling(player)}
        onclick={() => choose(player.id)}
      >
        <PriceTag tone={player.barred ? "danger" : "info"}>{offer}</PriceTag>
      </ListRow>
    {/each}
    {#if newcomer !== null}
      <ListRow icon={UserPlus} title={newcomer} detail="New player" onclick={() => add(newcomer)}>
        <PriceTag tone="neutral">{offer}</PriceTag>
      </ListRow>
    {/if}
  {/snippet}
</Loaded>
