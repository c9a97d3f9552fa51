<script lang="ts">
  import { untrack } from "svelte";
  import { goto } from "$app/navigation";
  import type { LeagueView } from "#contract/leagues.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Form, NotesField, Sheet, Switch, TextField, toast, useCloseSheet } from "#web/ui/index.ts";
  import { newSeason } from "./season-draft.ts";
  import SeasonFields from "./SeasonFields.svelte";
  import { seasonHref } from "./words.ts";

  let { league }: { league?: LeagueView } = $props();
  const close = useCloseSheet();
  const { name = "", description = "", isPublic = true, newcomers = "member" } = untrack(() => league) ?? {};
  const body = $state({ name, description, isPublic, newcomers });
  let season = $state(newSeason());

  async function save(): Promise<void> {
    if (league) await api.call("PATCH /leagues/{id}", { id: league.id, body });
    else
      await goto(
        seasonHref((await api.call("POST /leagues", { body: { ...body, season } })).currentSeasonId ?? ""),
      );
    close();
  }

  async function remove({ id, name }: LeagueView): Promise<void> {
    await api.call("DELETE /leagues/{id}", { id });
    await goto("/leagues");
    toast.success(`Deleted ${name}`);
  }
</script>

<Sheet title={league ? "League" : "New league"}>
  <Form onsubmit={save} submitLabel={league ? "Save" : "Make league"}>
    <TextField
      label="Name"
      name="name"
      placeholder="Tuesday league"
      maxlength={80}
      isFirst
      bind:value={body.name}
    />
    {#if league}<NotesField label="Description" name="description" bind:value={body.description} />
    {:else}<SeasonFields prefix="season." bind:value={season} />{/if}
    <Switch label="Show on TVs and phones" bind:checked={body.isPublic} />
    <Switch
      label="Newcomers are members"
      hint="A guest plays, and has no rank."
      bind:checked={() => body.newcomers === "member", (isOn) => (body.newcomers = isOn ? "member" : "guest")}
    />
    {#snippet actions()}
      {#if league && can("admin")}<Button tone="danger" onclick={() => remove(league)}>Delete</Button>{/if}
    {/snippet}
  </Form>
</Sheet>
