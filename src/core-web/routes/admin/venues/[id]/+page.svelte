<script lang="ts">
  import { VenuePage } from "#core-web/features/venues/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<VenuePage id={params.id} />{/key}
