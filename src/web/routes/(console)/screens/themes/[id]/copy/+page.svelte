<script lang="ts">
  import { ThemePage } from "#web/features/themes/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<ThemePage id={params.id} isCopy />{/key}
