<script lang="ts">
  import { page } from "$app/state";
  import { followShared, sharedFrom } from "#web/features/sharing/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Loaded, Page } from "#web/ui/index.ts";
  import Studio from "./Studio.svelte";
  import ThemeActions from "./ThemeActions.svelte";
  import ThemeTile from "./ThemeTile.svelte";

  const themes = followShared(() => api.all("GET /themes"));
  let chosenId = $state(page.url.searchParams.get("theme"));
  const byDefault = $derived(themes.data?.find(({ isDefault }) => isDefault));
  const chosen = $derived(themes.data?.find(({ id }) => id === chosenId) ?? byDefault);
  const groups = $derived(
    [
      {
        title: "Yours",
        items: themes.data?.filter(({ id, isBuiltin }) => !isBuiltin && !sharedFrom(id)) ?? [],
      },
      { title: "Shared with you", items: themes.data?.filter(({ id }) => sharedFrom(id)) ?? [] },
      { title: "Built in", items: themes.data?.filter(({ isBuiltin }) => isBuiltin) ?? [] },
    ].filter(({ items }) => items.length > 0),
  );
</script>

<Page title="Themes" back="/screens">
  <Loaded from={themes}>
    <Studio theme={chosen}>
      {#snippet below()}
        {#if chosen && can("admin")}
          <ThemeActions theme={chosen} defaultId={byDefault?.id} onchanged={themes.reload} />
        {/if}
      {/snippet}
      {#each groups as { title, items } (title)}
        <h2 class="eyebrow">{title}</h2>
        <div class="gallery">
          {#each items as theme (theme.id)}
            <ThemeTile {theme} isChosen={theme === chosen} onchoose={() => (chosenId = theme.id)} />
          {/each}
        </div>
      {/each}
      <p class="muted small">Every screen shows the default, unless it has a theme of its own.</p>
    </Studio>
  </Loaded>
</Page>

<style>
  .gallery {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: var(--s3);
  }
</style>
