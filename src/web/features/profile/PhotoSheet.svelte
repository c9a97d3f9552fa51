<script lang="ts">
  import { untrack } from "svelte";
  import type { PlayerView } from "#contract/players.ts";
  import { Avatar, ImageField } from "#web/features/media/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Sheet, toast, useCloseSheet } from "#web/ui/index.ts";

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();
  const close = useCloseSheet();
  const { id, name, photoId } = untrack(() => player);

  async function setPhoto(mediaId: string | null): Promise<void> {
    if (mediaId) await api.call("PUT /players/{id}/photo", { id, body: { mediaId } });
    else await api.call("DELETE /players/{id}/photo", { id });
    onsaved();
  }

  async function change(mediaId: string | null): Promise<void> {
    // The venue deletes the old photo, so this copy is all that an undo has.
    const old = photoId ? await api.download("GET /media/{id}", { id: photoId }).catch(() => null) : null;
    await setPhoto(mediaId);
    toast.success(mediaId ? "Photo saved" : "Photo deleted", {
      label: "Undo",
      run: async () => setPhoto(old && (await api.call("POST /media", { file: old })).id),
    });
    close();
  }
</script>

<Sheet title="Photo">
  <ImageField
    label="Photo"
    maxSide={512}
    isSquare
    onupload={change}
    onremove={photoId ? () => change(null) : undefined}
  >
    <Avatar {name} {photoId} size={224} />
  </ImageField>
  <p class="muted small">Only staff see it. The picture's place and time are not kept.</p>
</Sheet>
