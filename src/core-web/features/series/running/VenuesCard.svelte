<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Store from "@lucide/svelte/icons/store";
  import X from "@lucide/svelte/icons/x";
  import type { OwnSeries } from "#contract/core/series.ts";
  import { person } from "#core-web/platform/index.ts";
  import { counted } from "#domain/words.ts";
  import { Badge, Button, Card, ConfirmSheet, Empty, ListRow, sheets } from "#web/ui/index.ts";
  import InviteSheet from "./InviteSheet.svelte";

  let { series, onchange }: { series: OwnSeries; onchange: () => void } = $props();
  const invite = (): void => sheets.open(InviteSheet, { series, onchange });

  function askToWithdraw({ venueId, name }: OwnSeries["invitations"][number]): void {
    const final = series.final?.venueId === venueId ? " The final is called off." : "";
    sheets.open(ConfirmSheet, {
      title: `Withdraw ${name}?`,
      detail: `Its nights leave the leaderboard, and come back if you invite it again.${final}`,
      action: {
        label: "Withdraw",
        tone: "danger",
        run: () =>
          person.api.call("DELETE /series/{id}/venues/{venueId}", { id: series.id, venueId }).then(onchange),
      },
    });
  }
</script>

<Card title="Venues" isFlush>
  {#snippet actions()}
    {#if series.invitations.length > 0}<Button kind="ghost" icon={Plus} onclick={invite}>Invite</Button>{/if}
  {/snippet}
  {#each series.invitations as invitation (invitation.venueId)}
    {const venue = $derived(series.venues.find(({ id }) => id === invitation.venueId))}
    <ListRow title={invitation.name} detail={venue && counted(venue.nights, "night")}>
      {#if venue}<Badge tone="success">Taking part</Badge>
      {:else if invitation.answer === null}<Badge tone="info">Invited</Badge>
      {:else}<Badge>Declined</Badge>{/if}
      <Button
        kind="ghost"
        icon={X}
        label="Withdraw {invitation.name}"
        onclick={() => askToWithdraw(invitation)}
      />
    </ListRow>
  {:else}
    <Empty
      icon={Store}
      title="No venues yet"
      detail="Each one answers on its own console, and marks its own qualifiers."
    >
      <Button kind="primary" icon={Plus} onclick={invite}>Invite</Button>
    </Empty>
  {/each}
</Card>
