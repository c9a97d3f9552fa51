<script lang="ts">
  import { SponsorPage } from "#web/features/sponsors/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<SponsorPage id={params.id} />{/key}
