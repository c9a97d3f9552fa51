<script lang="ts">
  import { SeasonPage } from "#web/features/leagues/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<SeasonPage id={params.id} />{/key}
