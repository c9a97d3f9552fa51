<script lang="ts">
  import { LeaguePage } from "#web/features/leagues/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<LeaguePage id={params.id} />{/key}
