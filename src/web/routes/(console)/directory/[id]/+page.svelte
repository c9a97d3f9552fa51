<script lang="ts">
  import { ProfilePage } from "#web/features/profile/index.ts";

  let { params }: { params: { id: string } } = $props();
</script>

{#key params.id}<ProfilePage id={params.id} />{/key}
