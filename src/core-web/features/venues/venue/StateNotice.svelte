<script lang="ts">
  import { SILENT_AFTER_MINUTES, type CoreVenueView, type VenueState } from "#contract/core/venues.ts";
  import { listed } from "#domain/words.ts";
  import { Notice } from "#web/ui/index.ts";
  import { faultsOf, states } from "../states.ts";

  let { venue }: { venue: CoreVenueView } = $props();
  const faults = $derived(faultsOf(venue));
  const meanings: Record<VenueState, string> = $derived({
    inStep: "Core holds all that the venue had at its last report.",
    behind: "Its events are still on their way. If that lasts, see that it can reach NATS.",
    silent: venue.isHosted
      ? "Its host is not answering, or cannot reach Core. See Hosting, below."
      : `It has not been heard from for over ${SILENT_AFTER_MINUTES} minutes, so its box is off or has no internet. It plays on without Core, and catches up by itself.`,
    trouble:
      faults.length > 0
        ? `Its Health page shows a fault under ${listed(faults)}, and says there what to do.`
        : venue.isHosted
          ? "Its host cannot open it, or runs a newer Felt than Core. See Hosting, below."
          : "It runs a newer Felt than Core. Its events are safe, and are read once Core is upgraded.",
    resting: "It is hosted, and closed while nobody uses it. It opens at the next request.",
    invited: venue.isHosted
      ? "It joins as soon as its host opens it."
      : "It joins when its code is pasted into its console.",
    revoked:
      "It has left, or its keys were revoked or ran out. What it sent is kept, and a new code lets it back in.",
  });
</script>

<Notice tone={states[venue.state].tone} title={states[venue.state].label}>{meanings[venue.state]}</Notice>
