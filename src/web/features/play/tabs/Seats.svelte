<script lang="ts">
  import Seating from "../lists/Seating.svelte";
  import Followed from "../parts/Followed.svelte";
  import { words } from "../words/index.ts";
</script>

<Followed tab={words.current.findSeat}>
  {#snippet children(scene)}<Seating {scene} />{/snippet}
</Followed>
