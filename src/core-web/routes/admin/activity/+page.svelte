<script lang="ts">
  import { ActivityPage } from "#core-web/features/activity/index.ts";
</script>

<ActivityPage />
