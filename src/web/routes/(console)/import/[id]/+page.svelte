<script lang="ts">
  import { ReportPage } from "#web/features/history/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<ReportPage id={params.id} />{/key}
