<script lang="ts">
  import { LobbyPage } from "#web/features/lobby/index.ts";
</script>

<LobbyPage />
