<script lang="ts">
  import { untrack } from "svelte";
  import type { OwnReservation } from "#contract/reservations.ts";
  import { stored } from "#web/platform/stored.svelte.ts";
  import { me } from "../me.svelte.ts";
  import { startOf, statusOf } from "../reservations/own.ts";
  import { words } from "../words/index.ts";
  import Alert from "./Alert.svelte";
  import { reservationNews, type Heard } from "./reservation-news.ts";

  const heard = stored<Record<string, Heard | undefined>>("play.reservations", {});
  const all = $derived(me.isSignedIn ? me.profile?.reservations : []);
  const [first] = $derived(
    (all ?? []).flatMap((own) => {
      const news = reservationNews(own, heard.current[own.id]);
      return news ? [{ own, news }] : [];
    }),
  );

  /** Notes all that needs no alert, and keeps the rest until it is dismissed. */
  function note(reservations: OwnReservation[], dismissed?: OwnReservation): void {
    heard.current = Object.fromEntries(
      reservations.map((own) => {
        const isUntold = own !== dismissed && reservationNews(own, heard.current[own.id]);
        return [own.id, isUntold ? heard.current[own.id] : { status: own.status, startsAt: own.startsAt }];
      }),
    );
  }

  $effect(() => {
    if (all) untrack(() => note(all));
  });
</script>

{#if first}
  {const { own, news } = $derived(first)}
  {const status = $derived(statusOf(own))}
  {#key `${own.id} ${news}`}
    <Alert
      title={news === "ended" ? status.text : words.current.reservationNews[news]}
      subject={startOf(own)}
      lines={[own.name]}
      footnote={news === "ended" ? "" : news === "promoted" ? words.current.payAtDesk : status.text}
      tone={status.tone}
      ondismiss={() => note(all ?? [], first?.own)}
    />
  {/key}
{/if}
