<script lang="ts">
  import { RulesPage } from "#web/features/leagues/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<RulesPage id={params.id} />{/key}
