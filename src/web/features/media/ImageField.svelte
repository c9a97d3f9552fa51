<script lang="ts">
  import Camera from "@lucide/svelte/icons/camera";
  import ImageUp from "@lucide/svelte/icons/image-up";
  import Trash from "@lucide/svelte/icons/trash";
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { api } from "#web/platform/index.ts";
  import { Button, Notice } from "#web/ui/index.ts";
  import { shrink, type Shape } from "#web/ui/files/shrink.ts";

  interface Props extends Shape {
    label: string;
    /** Public images need no token, so a TV can show them. */
    access?: "private" | "public";
    /** The field is busy until this settles, and shows its refusal. */
    onupload: (mediaId: string) => unknown;
    /** Without it there is nothing to remove. */
    onremove?: () => unknown;
    /** The picture as it is now. */
    children: Snippet;
  }

  let { label, access = "private", onupload, onremove, children, ...shape }: Props = $props();
  const isHandheld = new MediaQuery("pointer: coarse");
  let picker = $state<HTMLInputElement>();
  let camera = $state<HTMLInputElement>();
  let busyInput = $state<HTMLInputElement>();
  let fault = $state<string>();

  async function upload({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const original = input.files?.[0];
    if (!original) return;
    [busyInput, fault] = [input, undefined];
    try {
      const file = await shrink(original, shape);
      await onupload((await api.call("POST /media", { file, query: { access } })).id);
    } catch (error) {
      fault = (error as Error).message;
    } finally {
      // Or choosing the same file again would do nothing.
      input.value = "";
      busyInput = undefined;
    }
  }
</script>

{#snippet source(text: string, icon: typeof Camera, input?: HTMLInputElement)}
  <Button
    isWide
    {icon}
    isBusy={busyInput !== undefined && busyInput === input}
    disabled={busyInput !== undefined}
    onclick={() => input?.click()}
  >
    {text}
  </Button>
{/snippet}

<div class="stack" role="group" aria-label={label}>
  <div class="picture">{@render children()}</div>
  {#if fault}<Notice tone="danger" title={fault} />{/if}
  <div class="row">
    {#if isHandheld.current}{@render source("Camera", Camera, camera)}{/if}
    {@render source(isHandheld.current ? "Choose" : "Choose a file", ImageUp, picker)}
    {#if onremove}
      <Button
        tone="danger"
        icon={Trash}
        label="Remove"
        disabled={busyInput !== undefined}
        onclick={onremove}
      />
    {/if}
  </div>
  <!-- A plain HTTP page may not use the camera itself, but it may ask the phone for a picture. -->
  <input hidden type="file" accept="image/*" capture="environment" onchange={upload} bind:this={camera} />
  <input hidden type="file" accept="image/*" onchange={upload} bind:this={picker} />
</div>

<style>
  .picture {
    display: flex;
    justify-content: center;
  }
</style>
