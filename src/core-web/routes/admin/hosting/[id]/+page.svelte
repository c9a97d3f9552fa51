<script lang="ts">
  import { page } from "$app/state";
  import { HostedVenuePage } from "#core-web/features/hosting/index.ts";
</script>

{#key page.params.id}<HostedVenuePage id={page.params.id ?? ""} />{/key}
