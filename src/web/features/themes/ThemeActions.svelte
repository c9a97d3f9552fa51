<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash";
  import type { ThemeView } from "#contract/themes.ts";
  import { listed } from "#domain/words.ts";
  import { sharedFrom, SharedTag } from "#web/features/sharing/index.ts";
  import { api } from "#web/platform/index.ts";
  import { Button, ConfirmSheet, sheets, toast } from "#web/ui/index.ts";

  let { theme, defaultId, onchanged }: { theme: ThemeView; defaultId?: string; onchanged: () => void } =
    $props();

  async function setDefault(id: string): Promise<void> {
    await api.call("POST /themes/{id}/default", { id });
    onchanged();
  }

  async function makeDefault(): Promise<void> {
    const [{ id, name }, before] = [theme, defaultId ?? theme.id];
    await setDefault(id);
    toast.success(`${name} is the default`, { label: "Undo", run: () => setDefault(before) });
  }

  /** Its images and its screens' choice go with it, so there is no undo. */
  async function askToDelete(): Promise<void> {
    const { id, name, isDefault } = theme;
    const users = (await api.all("GET /screens")).filter(({ settings }) => settings.themeId === id);
    const effects = [
      "This cannot be undone.",
      isDefault ? "Dark becomes the default." : "",
      users.length > 0 ? `${listed(users.map((screen) => screen.name))} will take the default theme.` : "",
    ];
    sheets.open(ConfirmSheet, {
      title: `Delete ${name}?`,
      detail: effects.join(" "),
      action: {
        label: "Delete",
        tone: "danger",
        run: () => api.call("DELETE /themes/{id}", { id }).then(onchanged),
      },
    });
  }
</script>

<div class="row wrap" role="group" aria-label={theme.name}>
  {#if !theme.isDefault}<Button kind="primary" onclick={makeDefault}>Make default</Button>{/if}
  {#if theme.isBuiltin || sharedFrom(theme.id)}
    <Button icon={Copy} href="/screens/themes/{theme.id}/copy">Duplicate to edit</Button>
    <SharedTag id={theme.id} />
  {:else}
    <Button icon={Pencil} href="/screens/themes/{theme.id}">Edit</Button>
    <Button icon={Copy} label="Duplicate" wideText="Duplicate" href="/screens/themes/{theme.id}/copy" />
    <Button icon={Trash} tone="danger" label="Delete" wideText="Delete" onclick={askToDelete} />
  {/if}
</div>
