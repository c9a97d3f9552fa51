<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import { untrack } from "svelte";
  import type { SponsorView } from "#contract/themes.ts";
  import { isSameJson } from "#domain/same.ts";
  import { FRAMED_VIEWS, type FramedView } from "#domain/screens/settings.ts";
  import type { Theme } from "#domain/screens/themes.ts";
  import { copyPublicImage, PublicImageField } from "#web/features/media/index.ts";
  import { viewNames } from "#web/features/screens/index.ts";
  import { Studio } from "#web/features/themes/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, Card, Form, guardChanges, leaveFor, Switch, TextField, toast } from "#web/ui/index.ts";
  import { branding } from "./branding.ts";

  let { sponsor, theme }: { sponsor?: SponsorView; theme: Theme } = $props();
  const first: SponsorView = untrack(
    () => sponsor ?? { id: "new", name: "", imageId: null, views: [...FRAMED_VIEWS], showsAtBreaks: true },
  );
  const isNew = untrack(() => !sponsor);
  const draft = $state(structuredClone(first));
  let shown = $state<FramedView | "break">(first.views[0] ?? "break");
  const isEverywhere = $derived(draft.views.length === FRAMED_VIEWS.length);

  guardChanges(() => !isSameJson(draft, first));

  function showIn(view: FramedView, isOn: boolean): void {
    draft.views = FRAMED_VIEWS.filter((each) => (each === view ? isOn : draft.views.includes(each)));
    shown = view;
  }

  function showAtBreaks(isOn: boolean): void {
    [draft.showsAtBreaks, shown] = [isOn, "break"];
  }

  async function save(): Promise<void> {
    const { name } = await (isNew
      ? api.call("POST /sponsors", { body: draft })
      : api.call("PATCH /sponsors/{id}", { id: first.id, body: draft }));
    toast.success(`Saved ${name}`);
    await leaveFor("/screens/sponsors");
  }

  async function remove(): Promise<void> {
    const imageId = first.imageId && (await copyPublicImage(first.imageId));
    const position = (branding.current?.sponsors.findIndex(({ id }) => id === first.id) ?? -1) + 1;
    await api.call("DELETE /sponsors/{id}", { id: first.id });
    toast.success(`Removed ${first.name}`, {
      label: "Undo",
      run: async () => {
        const { id } = await api.call("POST /sponsors", { body: { ...first, imageId } });
        if (position > 0) await api.call("POST /sponsors/{id}/move", { id, body: { position } });
      },
    });
    await leaveFor("/screens/sponsors");
  }
</script>

<Studio {theme} sponsors={[{ ...draft, name: draft.name || "Your sponsor" }]} bind:shown>
  <Form onsubmit={save} submitLabel={sponsor ? "Save" : "Add sponsor"} isSticky>
    <Card>
      <TextField label="Name" name="name" maxlength={80} bind:value={draft.name} />
      <PublicImageField
        label="Image"
        name="imageId"
        hint="Without one, the name is shown."
        ground={theme.colors.background}
        maxSide={1600}
        keepsTransparency
        bind:value={draft.imageId}
      />
    </Card>
    <Card>
      <Switch
        label="Large at breaks"
        hint="Beside the clock, until play resumes."
        bind:checked={() => draft.showsAtBreaks, showAtBreaks}
      />
    </Card>
    <Card title="At the foot of">
      {#snippet actions()}
        <Button kind="ghost" onclick={() => (draft.views = isEverywhere ? [] : [...FRAMED_VIEWS])}>
          {isEverywhere ? "All off" : "All on"}
        </Button>
      {/snippet}
      <div>
        {#each FRAMED_VIEWS as view (view)}
          <Switch
            label={viewNames[view]}
            bind:checked={() => draft.views.includes(view), (isOn) => showIn(view, isOn)}
          />
        {/each}
      </div>
    </Card>
    {#snippet actions()}
      {#if sponsor}<Button icon={Trash} tone="danger" label="Remove {sponsor.name}" onclick={remove} />{/if}
    {/snippet}
  </Form>
</Studio>
