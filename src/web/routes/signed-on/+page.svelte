<script lang="ts">
  import { SignedOnPage } from "#web/features/operators/index.ts";
</script>

<SignedOnPage />
