<script lang="ts">
  import { CareerPage, PersonGate } from "#core-web/features/people/index.ts";
</script>

<PersonGate>
  {#snippet children(profile)}<CareerPage {profile} />{/snippet}
</PersonGate>
