<script lang="ts">
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { formatNames } from "#domain/tournament/formats/settings.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
</script>

<p class="eyebrow">{formatNames[tournament.view.format.kind]}</p>
