<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import type { SponsorView } from "#contract/themes.ts";
  import { FRAMED_VIEWS } from "#domain/screens/settings.ts";
  import { counted } from "#domain/words.ts";
  import { publicImageUrl } from "#web/features/media/index.ts";
  import { viewNames } from "#web/features/screens/index.ts";
  import { sharedFrom } from "#web/features/sharing/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, ListRow } from "#web/ui/index.ts";

  interface Props {
    sponsor: SponsorView;
    ground: string;
    /** Its turn, from 1, among `count`. */
    position: number;
    count: number;
  }

  let { sponsor, ground, position, count }: Props = $props();
  const { id, name, imageId, views, showsAtBreaks } = $derived(sponsor);
  const footers = $derived.by(() => {
    if (views.length === FRAMED_VIEWS.length) return ["Every view"];
    return views.length > 2 ? [counted(views.length, "view")] : views.map((view) => viewNames[view]);
  });
  const places = $derived([...footers, ...(showsAtBreaks ? ["Large at breaks"] : [])]);

  const from = $derived(sharedFrom(id));

  const moveBy = (step: number): Promise<unknown> =>
    api.call("POST /sponsors/{id}/move", { id, body: { position: position + step } });
</script>

<div class="sponsor">
  <div class="grow">
    <ListRow
      title={name}
      detail={(places.join(" · ") || "Not shown") + (from ? ` · from ${from}` : "")}
      href={can("admin") && !from ? `/screens/sponsors/${id}` : undefined}
    >
      {#if imageId}<img
          class="wide-only"
          alt=""
          src={publicImageUrl(imageId)}
          style:background={ground}
        />{/if}
    </ListRow>
  </div>
  {#if can("admin") && count > 1}
    <Button
      kind="ghost"
      icon={ArrowUp}
      label="Move {name} up"
      disabled={position === 1}
      onclick={() => moveBy(-1)}
    />
    <Button
      kind="ghost"
      icon={ArrowDown}
      label="Move {name} down"
      disabled={position === count}
      onclick={() => moveBy(1)}
    />
  {/if}
</div>

<style>
  .sponsor {
    display: flex;
    align-items: center;
  }
  .sponsor:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  img {
    flex: none;
    width: 88px;
    height: 44px;
    padding: var(--s1);
    border-radius: 6px;
    object-fit: contain;
  }
</style>
