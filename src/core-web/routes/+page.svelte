<script lang="ts">
  import { Welcome } from "#web/ui/index.ts";
</script>

<Welcome title="Felt" detail="Your poker, across every room you play in." />
