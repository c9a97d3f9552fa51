<script lang="ts">
  import { page } from "$app/state";
  import { EventPage } from "#web/features/events/index.ts";
</script>

{#key page.params.id}<EventPage id={page.params.id ?? ""} />{/key}
