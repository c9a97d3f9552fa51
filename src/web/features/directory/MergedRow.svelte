<script lang="ts">
  import { Button, ListRow } from "#web/ui/index.ts";
  import { unmerge, type Pair } from "./merging.ts";

  let { pair, onsaved }: { pair: Pair; onsaved: () => void } = $props();
</script>

<ListRow title={pair.duplicate.name} detail="Merged into {pair.kept.name}">
  <Button label="Undo the merge of {pair.duplicate.name}" onclick={() => unmerge(pair, onsaved)}>Undo</Button>
</ListRow>
