<script lang="ts">
  import { untrack } from "svelte";
  import type { OwnStanding } from "#contract/portal.ts";
  import { stored } from "#web/platform/stored.svelte.ts";
  import { keepMeFresh, me } from "../me.svelte.ts";
  import { words } from "../words/index.ts";
  import Alert from "./Alert.svelte";
  import { knownFrom, newsOf, type Known } from "./news.ts";
  import ReservationAlerts from "./ReservationAlerts.svelte";

  keepMeFresh();

  const known = stored<Record<string, Known | undefined>>("play.told", {});

  const [first] = $derived(
    (me.profile?.tournaments ?? []).flatMap((standing) => {
      const news = newsOf(standing, known.current[standing.entryId]);
      return news ? [{ standing, news }] : [];
    }),
  );

  /** Notes all that needs no alert, and keeps the rest until it is dismissed. */
  function note(standings: OwnStanding[], dismissed?: OwnStanding): void {
    known.current = Object.fromEntries(
      standings.map((standing) => {
        const before = known.current[standing.entryId];
        const isUntold = standing !== dismissed && newsOf(standing, before);
        return [
          standing.entryId,
          isUntold ? (before ?? { seat: standing.movedFrom, calledAt: null }) : knownFrom(standing),
        ];
      }),
    );
  }

  $effect(() => {
    const standings = me.isSignedIn ? me.profile?.tournaments : [];
    if (standings) untrack(() => note(standings));
  });
</script>

{#if first}
  {const { news, standing } = $derived(first)}
  {const say = $derived(words.current)}
  {#key JSON.stringify([news, standing.queue?.calledAt])}
    <Alert
      title={say[news.kind]}
      subject={standing.name}
      lines={news.kind === "called"
        ? [say.goToDesk, say.ticket(news.ticket)]
        : [news.seat.tableName, say.seat(news.seat.number)]}
      footnote={news.kind === "moved" && news.from ? say.from(news.from.tableName, news.from.number) : ""}
      tone={news.kind === "moved" ? "warning" : "success"}
      ondismiss={() => note(me.profile?.tournaments ?? [], first?.standing)}
    />
  {/key}
{:else}
  <!-- Tonight's seat comes before another night's. -->
  <ReservationAlerts />
{/if}
