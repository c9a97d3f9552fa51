<script lang="ts">
  import type { SponsorView } from "#contract/themes.ts";
  import { SCREEN_VIEWS } from "#domain/screens/settings.ts";
  import { counted } from "#domain/words.ts";
  import { publicImageUrl } from "#web/features/media/index.ts";
  import { viewNames } from "#web/features/screens/index.ts";
  import { can } from "#web/platform/index.ts";
  import { ListRow } from "#web/ui/index.ts";

  let { sponsor, ground }: { sponsor: SponsorView; ground: string } = $props();
  const { id, name, imageId, views, showsAtBreaks } = $derived(sponsor);
  const footers = $derived.by(() => {
    if (views.length === SCREEN_VIEWS.length) return ["Every view"];
    return views.length > 2 ? [counted(views.length, "view")] : views.map((view) => viewNames[view]);
  });
  const places = $derived([...footers, ...(showsAtBreaks ? ["Large at breaks"] : [])]);
</script>

<ListRow
  title={name}
  detail={places.join(" · ") || "Not shown"}
  href={can("admin") ? `/screens/sponsors/${id}` : undefined}
>
  {#if imageId}<img alt="" src={publicImageUrl(imageId)} style:background={ground} />{/if}
</ListRow>

<style>
  img {
    flex: none;
    width: 88px;
    height: 44px;
    padding: var(--s1);
    border-radius: 6px;
    object-fit: contain;
  }
</style>
