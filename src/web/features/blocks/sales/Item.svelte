<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import type { Snippet } from "svelte";
  import { Button, TextField } from "#web/ui/index.ts";

  /** One named member of a list, such as a price or a side prize. */
  interface Props {
    name: string;
    /** What it is, for while it has no name: "Side prize". */
    noun: string;
    prefix: string;
    isReadonly?: boolean;
    onremove: () => void;
    children: Snippet;
  }

  let { name = $bindable(), noun, prefix, isReadonly, onremove, children }: Props = $props();
</script>

<div class="item stack" role="group" aria-label={name || noun}>
  <div class="row">
    <div class="grow">
      <TextField label="{noun} name" name="{prefix}name" placeholder="Name" isLabelHidden bind:value={name} />
    </div>
    {#if !isReadonly}<Button
        kind="ghost"
        icon={Trash}
        label="Remove {name || noun}"
        onclick={onremove}
      />{/if}
  </div>
  {@render children()}
</div>

<style>
  .item {
    padding-left: var(--s3);
    border-left: 2px solid var(--line-strong);
  }
  .row {
    align-items: start;
  }
</style>
