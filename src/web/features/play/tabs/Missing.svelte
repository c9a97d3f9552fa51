<script lang="ts">
  import Title from "../parts/Title.svelte";
  import { words } from "../words/index.ts";
</script>

<Title text={words.current.noPage} />
