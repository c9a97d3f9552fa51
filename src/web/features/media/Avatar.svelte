<script lang="ts">
  import { resource } from "#web/platform/index.ts";
  import { initialsOf } from "#domain/players/initials.ts";
  import { privateImageUrl } from "./private-images.ts";

  /** Stands beside the name, so a screen reader skips it. */
  let { name, photoId, size = 40 }: { name: string; photoId: string | null; size?: number } = $props();

  const photo = resource(async () => {
    const id = photoId;
    return { id, url: id && (await privateImageUrl(id)) };
  });
  const url = $derived(photo.data?.id === photoId ? photo.data.url : null);
  let brokenUrl = $state<string | null>();

  const tones = ["success", "info", "break", "warning"] as const;
  const tone = $derived(
    tones[Array.from(name).reduce((sum, each) => sum + each.charCodeAt(0), 0) % tones.length],
  );
</script>

<span data-tone={tone} style:--size="{size}px" aria-hidden="true">
  {#if url && url !== brokenUrl}<img src={url} alt="" onerror={() => (brokenUrl = url)} />
  {:else}{initialsOf(name)}{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    background: var(--tint);
    color: var(--tone);
    font-size: calc(var(--size) * 0.38);
    font-weight: 600;
    white-space: nowrap;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
