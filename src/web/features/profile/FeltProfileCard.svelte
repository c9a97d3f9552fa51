<script lang="ts">
  import type { PlayerView } from "#contract/players.ts";
  import { listed } from "#domain/words.ts";
  import { api, can, formatDate } from "#web/platform/index.ts";
  import { Badge, Button, Card, ConfirmSheet, sheets } from "#web/ui/index.ts";

  let { player, onsaved }: { player: PlayerView; onsaved: () => void } = $props();

  function unlink(): void {
    const { id, name } = player;
    sheets.open(ConfirmSheet, {
      title: `Unlink ${name}?`,
      detail:
        "Their results here leave their Felt profile. This record stays, with the photo, email and phone that it had before. Only they can link it again.",
      action: {
        label: "Unlink",
        tone: "danger",
        run: () => api.call("DELETE /players/{id}/felt-profile", { id }).then(onsaved),
      },
    });
  }
</script>

{#if player.feltProfile}
  <Card title="Felt profile">
    <div class="row">
      <p class="grow small">
        <Badge tone="success">Linked</Badge> since {formatDate(player.feltProfile.linkedAt)}
      </p>
      {#if can("floor")}<Button onclick={unlink}>Unlink</Button>{/if}
    </div>
    <p class="muted small">
      They set their own {listed(player.feltProfile.fields.map((field) => field.replace("Id", "")))}.
    </p>
  </Card>
{/if}
