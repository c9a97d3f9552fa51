<script lang="ts">
  import { SeriesPage } from "#core-web/features/series/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<SeriesPage id={params.id} />{/key}
