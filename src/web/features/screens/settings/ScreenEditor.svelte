<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ScreenRecord } from "#contract/screens.ts";
  import type { ScreenView } from "#domain/screens/settings.ts";
  import { api, can, resource } from "#web/platform/index.ts";
  import { Button, Form, guardChanges, Segmented, toast } from "#web/ui/index.ts";
  import { screens } from "../screens.ts";
  import TvPreview from "../TvPreview.svelte";
  import { viewNames } from "../words.ts";
  import { createDraft } from "./draft.svelte.ts";
  import DutyCard from "./DutyCard.svelte";
  import LookCard from "./LookCard.svelte";
  import type { SignageParts } from "./signage.ts";
  import SignageCard from "./SignageCard.svelte";
  import SlidesCard from "./SlidesCard.svelte";

  interface Props {
    screen: ScreenRecord;
    signage: SignageParts;
    /** These stand under the preview. */
    children: Snippet;
  }

  let { screen, signage, children }: Props = $props();
  const draft = createDraft(() => screen.settings);
  const settings = $derived(draft.value);
  const themes = resource(() => api.all("GET /themes"));
  const theme = $derived(
    themes.data?.find(({ id }) => id === settings.themeId) ?? themes.data?.find(({ isDefault }) => isDefault),
  );
  guardChanges(() => draft.hasChanges && screens.paired.some(({ id }) => id === screen.id));

  /** With none picked, the preview follows the screen itself. */
  let picked = $state<ScreenView>();
  const inTurn = $derived(settings.lock ? [settings.lock] : settings.slides.map(({ view }) => view));
  const onScreen = $derived(screen.health?.view ?? "clock");
  const isAsSaved = $derived(!draft.hasChanges && screen.link !== "offline");
  const view = $derived(picked ?? (isAsSaved || inTurn.includes(onScreen) ? onScreen : inTurn[0]) ?? "clock");
  const views = $derived(
    [...new Set([...inTurn, view])].map((value) => ({ value, label: viewNames[value] })),
  );
  const followedId = $derived(
    settings.tournamentId ?? (isAsSaved ? screen.health?.tournamentId : null) ?? null,
  );
  const onpick = (next: ScreenView): void => void (picked = next);

  async function save(): Promise<void> {
    const { id, name, settings: before } = screen;
    const patch = (body: object): Promise<ScreenRecord> =>
      api.call("PATCH /screens/{id}", { id, body: { settings: body } });
    const undone = Object.fromEntries(Object.entries(before).filter(([key]) => key in draft.changes));
    draft.reset((await patch(draft.changes)).settings);
    toast.success(`Saved ${name}`, { label: "Undo", run: () => patch(undone) });
  }
</script>

<div class="layout">
  <div class="stack side">
    <div class="preview">
      {#if view === "signage"}
        <signage.SignagePreview {screen} />
      {:else}
        <TvPreview
          {view}
          settings={{ ...settings, tournamentId: followedId }}
          {theme}
          isPortrait={!!screen.health && screen.health.height > screen.health.width}
        />
      {/if}
    </div>
    {#if views.length > 1}<Segmented label="Preview" options={views} bind:value={() => view, onpick} />{/if}
    {@render children()}
  </div>
  {#if can("floor")}
    <Form onsubmit={save} submitLabel="Save" isSticky={draft.hasChanges} disabled={!draft.hasChanges}>
      <div class="stack">
        <DutyCard {screen} bind:settings={draft.value} />
        <SlidesCard {onpick} bind:slides={draft.value.slides} />
        <SignageCard screenId={screen.id} bind:takeover={draft.value.takeover}>
          <signage.NowPlaying {screen} />
        </SignageCard>
        <LookCard {onpick} themes={themes.data ?? []} bind:settings={draft.value} />
      </div>
      {#snippet actions()}
        {#if draft.hasChanges}<Button onclick={() => draft.reset()}>Discard</Button>{/if}
      {/snippet}
    </Form>
  {:else}
    <SignageCard screenId={screen.id}>
      <signage.NowPlaying {screen} />
    </SignageCard>
  {/if}
</div>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }
  @media (max-width: 1099.9px) {
    .layout {
      display: flex;
      flex-direction: column;
    }
    .side {
      display: contents;
    }
    /* It stays in sight of whatever is being changed. */
    @media (min-height: 600px) {
      .preview {
        position: sticky;
        z-index: 4;
        top: var(--header);
        margin: calc(-1 * var(--s2)) calc(-1 * var(--s3));
        padding: var(--s2) max(var(--s3), 50% - 18vh);
        background: var(--page);
      }
    }
  }
  @media (min-width: 1100px) {
    .layout {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr);
      align-items: start;
    }
    .side {
      position: sticky;
      top: calc(var(--header) + var(--s3));
    }
  }
</style>
