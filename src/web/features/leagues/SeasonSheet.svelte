<script lang="ts">
  import { untrack } from "svelte";
  import { goto } from "$app/navigation";
  import type { SeasonView } from "#contract/leagues.ts";
  import { api } from "#web/platform/index.ts";
  import { Form, Sheet, useCloseSheet } from "#web/ui/index.ts";
  import { newSeason } from "./season-draft.ts";
  import SeasonFields from "./SeasonFields.svelte";
  import { seasonHref } from "./words.ts";

  /** With no season it makes one, which starts with the rules of the last. */
  let { leagueId, season, last }: { leagueId: string; season?: SeasonView; last?: SeasonView } = $props();
  const close = useCloseSheet();
  const { name, startsOn, endsOn } = untrack(() => season) ?? newSeason();
  let body = $state({ name, startsOn, endsOn });

  async function save(): Promise<void> {
    if (season) await api.call("PATCH /seasons/{id}", { id: season.id, body });
    else
      await goto(
        seasonHref(
          (
            await api.call("POST /leagues/{id}/seasons", {
              id: leagueId,
              body: { ...body, rules: last?.rules },
            })
          ).id,
        ),
      );
    close();
  }
</script>

<Sheet title={season ? "Name and dates" : "New season"}>
  <Form onsubmit={save} submitLabel={season ? "Save" : "Make season"}>
    <SeasonFields bind:value={body} />
    {#if last}<p class="muted small">It starts with the rules of {last.name}.</p>{/if}
  </Form>
</Sheet>
