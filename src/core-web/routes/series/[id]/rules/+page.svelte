<script lang="ts">
  import { TermsPage } from "#core-web/features/series/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<TermsPage id={params.id} />{/key}
