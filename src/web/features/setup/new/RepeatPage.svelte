<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-exclamation-point";
  import { goto } from "$app/navigation";
  import type { TableView } from "#contract/seating.ts";
  import { followRoom } from "#web/features/room/index.ts";
  import { current } from "#web/features/tournament/index.ts";
  import { api, formatMoney, formatNumber, resource } from "#web/platform/index.ts";
  import type { Currency } from "#domain/money/currency.ts";
  import { formatNames } from "#domain/tournament/formats/settings.ts";
  import { listed } from "#domain/words.ts";
  import { Card, Facts, Form, Loaded, Notice, NumberField, Page, TextField } from "#web/ui/index.ts";
  import OutlookCard from "./OutlookCard.svelte";
  import StartTimeField from "./StartTimeField.svelte";
  import { unusedName } from "./unused-name.ts";

  let { id }: { id: string } = $props();
  const room = followRoom();
  const past = resource(async () => {
    const [night, tables] = await Promise.all([
      api.call("GET /tournaments/{id}", { id }),
      api.all("GET /tournaments/{id}/tables", { id }),
    ]);
    return { ...night, name: unusedName(night.name), tables };
  });
  const typed = $state<{ name?: string; players?: number }>({});
  let startsAt = $state<string | null>(null);

  const players = $derived(typed.players ?? Math.max(2, past.data?.entries ?? 0));
  const taken = $derived(
    (room.tables ?? [])
      .filter(
        (table) => table.heldBy && past.data?.tables.some(({ roomTableId }) => roomTableId === table.id),
      )
      .map(({ name }) => name),
  );

  const termsOf = ({ amount, chips }: Record<"amount" | "chips", number>, currency: Currency): string =>
    `${formatMoney(amount, currency)} for ${formatNumber(chips)} chips`;

  /** Tables that opened as players arrived are not made again in advance. */
  function tablesInWords(tables: TableView[], opensTables: boolean): string {
    if (!opensTables) return formatNumber(tables.length);
    const kept = tables.filter(({ roomTableId }) => roomTableId !== null).length;
    return kept > 0 ? `${formatNumber(kept)}, and more as players arrive` : "Open as players arrive";
  }

  async function repeat(): Promise<void> {
    const body = { name: typed.name ?? past.data?.name, startsAt };
    current.choose((await api.call("POST /tournaments/{id}/repeat", { id, body })).id);
    await goto("/");
  }
</script>

<Page title="The same again" back="/tournaments/new" isNarrow>
  <Loaded from={past}>
    {#snippet children({ name, settings, currency, tables })}
      <Form onsubmit={repeat} submitLabel="Open the desk" isSticky>
        <Card>
          <TextField
            label="Name"
            name="name"
            bind:value={() => typed.name ?? name, (value) => (typed.name = value)}
          />
          <div class="columns" style:--column="120px">
            <NumberField
              label="Expected players"
              bind:value={() => players, (value) => (typed.players = value)}
            />
            <StartTimeField name="startsAt" lastStart={settings.startsAt} bind:startsAt />
          </div>
        </Card>
        {#if taken.length > 0}
          <Notice
            tone="warning"
            icon={TriangleAlert}
            title="{listed(taken)} {taken.length > 1 ? 'are' : 'is'} in use"
          >
            Free tables step in, as far as the room has them.
          </Notice>
        {/if}
        <OutlookCard {settings} chips={settings.buyIn.chips} {players} {startsAt} />
        <Card title="As last time">
          <Facts
            rows={[
              settings.format.kind !== "regular" && {
                label: "Format",
                value: formatNames[settings.format.kind],
              },
              { label: "Buy-in", value: termsOf(settings.buyIn, currency) },
              settings.rebuy.max !== 0 && { label: "Rebuy", value: termsOf(settings.rebuy, currency) },
              settings.addOn.max !== 0 && { label: "Add-on", value: termsOf(settings.addOn, currency) },
              settings.isCountsOnly
                ? { label: "Players", value: "Counts only" }
                : { label: "Tables", value: tablesInWords(tables, settings.seating.opensTables) },
            ]}
          />
        </Card>
      </Form>
    {/snippet}
  </Loaded>
</Page>
