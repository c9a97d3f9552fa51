<script lang="ts">
  import RankingList from "../lists/RankingList.svelte";
  import Followed from "../parts/Followed.svelte";
  import { words } from "../words/index.ts";
</script>

<Followed tab={words.current.rankings}>
  {#snippet children(scene)}<RankingList {scene} />{/snippet}
</Followed>
