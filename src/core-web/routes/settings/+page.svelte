<script lang="ts">
  import { PersonGate, SettingsPage } from "#core-web/features/people/index.ts";
</script>

<PersonGate>
  {#snippet children(profile, onsaved)}<SettingsPage {profile} {onsaved} />{/snippet}
</PersonGate>
