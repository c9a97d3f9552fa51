<script lang="ts">
  import LevelList from "../lists/LevelList.svelte";
  import Followed from "../parts/Followed.svelte";
  import { words } from "../words/index.ts";
</script>

<Followed tab={words.current.levels}>
  {#snippet children(scene)}<LevelList {scene} />{/snippet}
</Followed>
