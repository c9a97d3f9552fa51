<script lang="ts">
  import type { Kind } from "#domain/structures/blocks.ts";
  import { LibraryPage } from "#web/features/templates/index.ts";

  let { data }: { data: { kind: Kind } } = $props();
</script>

<LibraryPage kind={data.kind} />
