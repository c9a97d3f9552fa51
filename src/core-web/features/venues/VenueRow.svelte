<script lang="ts">
  import type { CoreVenueView } from "#contract/core/venues.ts";
  import { Badge, ListRow } from "#web/ui/index.ts";
  import { gistOf, states } from "./states.ts";

  let { venue, hasVersion }: { venue: CoreVenueView; hasVersion?: boolean } = $props();
  const { label, tone } = $derived(states[venue.state]);
</script>

<ListRow title={venue.name} detail={gistOf(venue)} href="/admin/venues/{venue.id}">
  {#if hasVersion && venue.report}<span class="muted small tabular wide-only">
      Felt {venue.report.version}
    </span>{/if}
  <span class={["row state", { aligned: hasVersion }]}><Badge {tone}>{label}</Badge></span>
</ListRow>

<style>
  .state {
    flex: none;
    justify-content: end;
  }
  @media (min-width: 900px) {
    .aligned {
      width: 100px;
    }
  }
</style>
