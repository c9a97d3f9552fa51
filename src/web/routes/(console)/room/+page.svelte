<script lang="ts">
  import { RoomPage } from "#web/features/room/index.ts";
</script>

<RoomPage />
