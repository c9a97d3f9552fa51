<script lang="ts">
  import { page } from "$app/state";
  import Button from "#web/ui/Button.svelte";
  import Welcome from "#web/ui/Welcome.svelte";
</script>

<Welcome
  title={page.status === 404 ? "There is no such page" : "This page did not load"}
  detail="Nothing in the tournament has changed."
>
  <Button kind="primary" isLarge onclick={() => location.assign("/")}>Back to the console</Button>
</Welcome>
