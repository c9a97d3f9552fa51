<script lang="ts">
  import type { Snippet } from "svelte";
  import { PersonGate } from "#core-web/features/people/index.ts";

  let { children }: { children: Snippet } = $props();
</script>

<PersonGate>{@render children()}</PersonGate>
