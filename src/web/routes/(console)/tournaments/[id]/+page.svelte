<script lang="ts">
  import { NightPage } from "#web/features/history/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<NightPage id={params.id} />{/key}
