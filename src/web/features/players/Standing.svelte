<script lang="ts">
  import { Avatar } from "#web/features/media/index.ts";
  import { Button } from "#web/ui/index.ts";
  import type { FieldRow } from "./field.ts";

  interface Props {
    playerId: string;
    name: string;
    photoId: string | null;
    row: FieldRow | undefined;
  }

  let { playerId, name, photoId, row }: Props = $props();
</script>

<div class="row who">
  <Avatar {name} {photoId} size={56} />
  <p class={["grow", { standing: row }]}>{row?.standing ?? "No longer in this tournament"}</p>
  <Button href="/directory/{playerId}">Profile</Button>
</div>

<style>
  .who {
    gap: var(--s3);
  }
  .standing {
    font-size: var(--text-l);
    font-weight: 600;
    line-height: 1.2;
  }
</style>
