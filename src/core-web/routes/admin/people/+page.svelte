<script lang="ts">
  import { PeoplePage } from "#core-web/features/people/index.ts";
</script>

<PeoplePage />
