<script lang="ts">
  import { HostedCard } from "#core-web/features/hosting/index.ts";
  import { MeshCard } from "#core-web/features/mesh/index.ts";
  import { VenuePage } from "#core-web/features/venues/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}
  <VenuePage id={params.id}>
    {#snippet cards({ isHosted })}{#if isHosted}<HostedCard id={params.id} />{:else}<MeshCard
          id={params.id}
        />{/if}{/snippet}
  </VenuePage>
{/key}
