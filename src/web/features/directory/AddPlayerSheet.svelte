<script lang="ts">
  import { untrack } from "svelte";
  import { api, resource } from "#web/platform/index.ts";
  import { Badge, Card, Form, ListRow, Sheet, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { likenesses, telling } from "./words.ts";

  let { name, onsaved }: { name: string; onsaved: () => void } = $props();
  const close = useCloseSheet();
  const body = $state({ name: untrack(() => name), nickname: "", email: "", phone: "" });
  const similar = resource(() =>
    api.call("GET /players/similar", { query: { name: body.name, email: body.email, phone: body.phone } }),
  );
  const alike = $derived(similar.data?.items.slice(0, 3) ?? []);

  async function save(): Promise<void> {
    const player = await api.call("POST /players", { body });
    toast.success(`Added ${player.name}`);
    onsaved();
    close();
  }
</script>

<Sheet title="Add a player" isTall>
  <Form onsubmit={save} submitLabel={alike.length > 0 ? "Add as a new player" : "Add"} isSticky>
    <TextField
      label="Name"
      name="name"
      hint="Only the name is needed."
      maxlength={80}
      isFirst
      bind:value={body.name}
    />
    <div class="columns" style:--column="140px">
      <TextField label="Nickname" name="nickname" maxlength={40} bind:value={body.nickname} />
      <TextField label="Phone" name="phone" type="tel" maxlength={40} bind:value={body.phone} />
    </div>
    <TextField label="Email" name="email" type="email" maxlength={254} bind:value={body.email} />
    {#if alike.length > 0}
      <Card title="Already here?" isFlush>
        {#each alike as player (player.id)}
          <ListRow title={player.name} detail={telling(player)} href="/directory/{player.id}">
            {#if player.barred}<Badge tone="danger">Barred</Badge>{/if}
            <Badge tone="warning">{likenesses[player.likeness]}</Badge>
          </ListRow>
        {/each}
      </Card>
    {/if}
  </Form>
</Sheet>
