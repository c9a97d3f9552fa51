<script lang="ts">
  import Spade from "@lucide/svelte/icons/spade";
  import Blank from "../parts/Blank.svelte";
  import { words } from "../words/index.ts";
</script>

<Blank icon={Spade} title={words.current.noPage} />
