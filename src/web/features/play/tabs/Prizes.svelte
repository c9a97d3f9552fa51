<script lang="ts">
  import PrizeList from "../lists/PrizeList.svelte";
  import Followed from "../parts/Followed.svelte";
  import { words } from "../words/index.ts";
</script>

<Followed tab={words.current.prizes}>
  {#snippet children(scene)}<PrizeList {scene} />{/snippet}
</Followed>
