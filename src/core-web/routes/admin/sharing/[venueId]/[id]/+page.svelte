<script lang="ts">
  import { OfferPage } from "#core-web/features/sharing/index.ts";

  let { params }: { params: { venueId: string; id: string } } = $props();
</script>

{#key params}<OfferPage venueId={params.venueId} offerId={params.id} />{/key}
