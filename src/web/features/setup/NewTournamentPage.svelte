<script lang="ts">
  import { page } from "$app/state";
  import FromTemplatePage from "./new/FromTemplatePage.svelte";
  import RepeatPage from "./new/RepeatPage.svelte";

  const id = $derived(page.url.searchParams.get("repeat"));
</script>

{#if id}{#key id}<RepeatPage {id} />{/key}{:else}<FromTemplatePage />{/if}
