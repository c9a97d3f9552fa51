<script lang="ts">
  import FolderInput from "@lucide/svelte/icons/folder-input";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Upload from "@lucide/svelte/icons/upload";
  import { Button, Card, DropZone, Empty, Progress, toast } from "#web/ui/index.ts";
  import { chosenOf, droppedOf } from "./files.ts";
  import { wizard } from "./wizard.svelte.ts";

  let files = $state<HTMLInputElement>();
  let folder = $state<HTMLInputElement>();
  const { sending } = $derived(wizard.state);

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void wizard.upload(chosenOf(input.files));
    // Or choosing the same files again would do nothing.
    input.value = "";
  }
</script>

{#if sending}
  <Card>
    <h2 class="tabular">
      {sending.sent < sending.total ? `Sending ${sending.sent + 1} of ${sending.total}` : "Reading the files"}
    </h2>
    <Progress label="Files sent" done={sending.sent} total={sending.total + 1} />
  </Card>
{:else}
  <DropZone ondrop={(dropped) => droppedOf(dropped).then(wizard.upload, toast.error)}>
    <input bind:this={files} type="file" multiple hidden {onchange} />
    <input bind:this={folder} type="file" webkitdirectory hidden {onchange} />
    <Empty
      icon={FolderInput}
      title="Move in from The Tournament Director"
      detail="Drop its Data folder here, or a backup ZIP, or some saves. Its player lists and prize levels come in too, and so does JSON that Felt exported."
    >
      <span class="wide-only">
        <Button kind="primary" icon={FolderOpen} onclick={() => folder?.click()}>Choose a folder</Button>
      </span>
      <Button icon={Upload} onclick={() => files?.click()}>Choose files</Button>
    </Empty>
  </DropZone>
  <p class="muted small">
    The folder is usually Documents\The Tournament Director 2\Data. You see a preview first, nothing comes in
    twice, and an import can be undone.
  </p>
{/if}
