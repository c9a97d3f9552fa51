<script lang="ts">
  import { ErrorPage } from "#core-web/features/shell/index.ts";
</script>

<ErrorPage />
