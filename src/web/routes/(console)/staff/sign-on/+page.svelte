<script lang="ts">
  import { SignOnPage } from "#web/features/operators/index.ts";
</script>

<SignOnPage />
