<script lang="ts">
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import UserX from "@lucide/svelte/icons/user-x";
  import { untrack } from "svelte";
  import type { HandView } from "#contract/bounties.ts";
  import { sumOf } from "#domain/lists.ts";
  import { removalLabels } from "#web/features/busts/index.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNumber } from "#web/platform/index.ts";
  import { Facts, ListRow, Sheet } from "#web/ui/index.ts";
  import type { Hunter } from "./hunters.ts";
  import { namesOf, outcomeOf } from "./words.ts";

  interface Props {
    tournament: OpenTournament;
    hunters: Hunter[];
    hands: HandView[];
    first: Hunter;
  }

  /** One player's knockouts. Each name leads on to that player's own. */
  let { tournament, hunters, hands, first }: Props = $props();
  let trail = $state.raw(untrack(() => [first]));
  const hunter = $derived(trail.at(-1) ?? first);
  const isOwn = ({ entryId }: { entryId: string }): boolean => hunter.entryIds.includes(entryId);
  const busts = $derived(hands.toReversed().flatMap((hand) => hand.busts));
  const taken = $derived(busts.flatMap((bust) => bust.by.filter(isOwn).map((share) => ({ bust, share }))));
  const falls = $derived(busts.filter(isOwn));
  const atTheFinish = $derived(hunter.won - sumOf(taken, ({ share }) => share.cash));

  function follow({ entryId }: { entryId: string }): void {
    trail = [...trail, ...hunters.filter(({ entryIds }) => entryIds.includes(entryId))];
  }
</script>

<Sheet title={hunter.name} isFlush onback={trail.length > 1 ? () => (trail = trail.slice(0, -1)) : undefined}>
  <div class="facts">
    <Facts
      rows={[
        { label: "Knockouts", value: formatNumber(hunter.knockouts) },
        hunter.head > 0 && { label: "On their head", value: tournament.money(hunter.head) },
        atTheFinish > 0 && { label: "Own and unclaimed bounties", value: tournament.money(atTheFinish) },
        hunter.won > 0 && { label: "Bounties won", value: tournament.money(hunter.won) },
      ]}
    />
  </div>
  {#if taken.length > 0}<h3 class="eyebrow">Knocked out</h3>{/if}
  <div>
    {#each taken as { bust, share }, index (index)}
      <ListRow
        icon={Crosshair}
        title={bust.name}
        detail={[
          outcomeOf(bust),
          bust.by.length > 1 && `shared with ${namesOf(bust.by.filter((each) => !isOwn(each)))}`,
          share.toHead > 0 && `${tournament.money(share.toHead)} on head`,
        ]
          .filter(Boolean)
          .join(" · ")}
        onclick={() => follow(bust)}
      >
        {#if share.cash > 0}<strong class="tabular">{tournament.money(share.cash)}</strong>{/if}
      </ListRow>
    {/each}
  </div>
  {#if falls.length > 0}<h3 class="eyebrow">Was knocked out by</h3>{/if}
  <div>
    {#each falls as bust, index (index)}
      {#each bust.by as share (share.entryId)}
        <ListRow icon={UserX} title={share.name} detail={outcomeOf(bust)} onclick={() => follow(share)} />
      {:else}
        <ListRow
          icon={UserX}
          title={bust.removal ? removalLabels[bust.removal] : "Unknown"}
          detail={outcomeOf(bust)}
        />
      {/each}
    {/each}
  </div>
</Sheet>

<style>
  .facts {
    padding: var(--s3) var(--s4);
  }
  h3 {
    padding: 6px var(--s4);
    background: var(--chrome);
  }
</style>
