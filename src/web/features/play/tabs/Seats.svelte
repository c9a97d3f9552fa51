<script lang="ts">
  import SeatList from "../lists/SeatList.svelte";
  import Followed from "../parts/Followed.svelte";
  import { words } from "../words/index.ts";
</script>

<Followed tab={words.current.findSeat}>
  {#snippet children(scene)}<SeatList {scene} />{/snippet}
</Followed>
