<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import Users from "@lucide/svelte/icons/users";
  import { untrack } from "svelte";
  import { goto } from "$app/navigation";
  import { page } from "$app/state";
  import { ApiError } from "#client/http.ts";
  import { listed } from "#domain/words.ts";
  import type { OpenTournament } from "#web/features/tournament/index.ts";
  import { api, can } from "#web/platform/index.ts";
  import { Button, Form, Notice, Page, toast } from "#web/ui/index.ts";
  import AdminActions from "./settings/AdminActions.svelte";
  import { changesBetween, type Changes, type Editable } from "./settings/changes.ts";
  import { keepDraft } from "./settings/kept-draft.svelte.ts";
  import SectionFields from "./settings/SectionFields.svelte";
  import SectionLinks from "./settings/SectionLinks.svelte";
  import { sectionOf, SECTIONS } from "./settings/sections.ts";

  let { tournament }: { tournament: OpenTournament } = $props();
  const { id } = untrack(() => tournament);
  const draft = keepDraft(untrack(() => tournament));
  const section = $derived(
    SECTIONS.find(({ id }) => id === page.url.searchParams.get("section")) ?? SECTIONS[0],
  );
  const hasChanges = $derived(draft.changed.length > 0);
  const contested = $derived(
    SECTIONS.filter((each) => draft.contested.some((field) => sectionOf(field) === each)),
  );

  async function send(body: Changes): Promise<Editable> {
    const { name, settings } = await api.call("PATCH /tournaments/{id}", { id, body });
    return { name, settings };
  }

  async function showRefused(error: unknown): Promise<never> {
    const sections =
      error instanceof ApiError ? (error.problem.errors ?? []).map(({ path }) => sectionOf(path)) : [];
    if (sections[0] && !sections.includes(section))
      await goto(`?section=${sections[0].id}`, { replaceState: true });
    throw error;
  }

  async function save(): Promise<void> {
    const [before, sent] = [draft.saved, $state.snapshot(draft.value)];
    draft.settle(before, sent, await send(changesBetween(before, sent)).catch(showRefused));
    toast.success("Saved", { label: "Undo", run: () => send(changesBetween(sent, before)) });
  }
</script>

{#snippet fields()}
  <SectionLinks current={section} changed={draft.changed} />
  {#if contested.length > 0}
    <Notice
      tone="warning"
      icon={Users}
      title="Someone else has changed the same thing in {listed(contested.map(({ label }) => label))}"
    >
      Save to replace their change with yours, or discard yours to see theirs.
    </Notice>
  {/if}
  <SectionFields bind:value={draft.value} changed={draft.changed} section={section.id} {tournament} />
{/snippet}

<div class="sheet-width">
  <Page title="Tournament settings" back="/more">
    {#key draft.edition}
      {#if tournament.canRun}
        <Form onsubmit={save} submitLabel="Save" isSticky disabled={!hasChanges}>
          {@render fields()}
          {#snippet actions()}
            {#if hasChanges}<Button onclick={() => draft.discard()}>Discard</Button>{/if}
          {/snippet}
        </Form>
      {:else}
        <Notice
          icon={Lock}
          title={tournament.isOver ? "This tournament is over" : "Only the floor can change these"}
        >
          {tournament.isOver ? "Its settings stay as they were played." : "You can read every section."}
        </Notice>
        {@render fields()}
      {/if}
    {/key}
    {#if can("admin") && section.id === "general"}<AdminActions {tournament} {hasChanges} />{/if}
  </Page>
</div>

<style>
  /* Wide enough for the levels, and the same in every section so that the links stay put. */
  .sheet-width {
    max-width: 860px;
    margin: 0 auto;
  }
</style>
