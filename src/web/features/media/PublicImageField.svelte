<script lang="ts">
  import { Fault } from "#web/ui/index.ts";
  import ImageField from "./ImageField.svelte";
  import { publicImageUrl } from "./public-images.ts";
  import type { Shape } from "#web/ui/files/shrink.ts";

  interface Props extends Shape {
    label: string;
    name: string;
    hint: string;
    /** The colour that it will be seen on. */
    ground: string;
    value: string | null;
  }

  /** An image for the TVs, as one field of a form. */
  let { label, name, hint, ground, value = $bindable(), ...shape }: Props = $props();
</script>

<ImageField
  {label}
  {...shape}
  access="public"
  onupload={(id) => (value = id)}
  onremove={value ? () => (value = null) : undefined}
>
  <div class="row grow">
    <div class="grow">
      <strong>{label}</strong>
      <p class="muted small">{hint}</p>
      <Fault {name} />
    </div>
    {#if value}<img src={publicImageUrl(value)} alt={label} style:background={ground} />{/if}
  </div>
</ImageField>

<style>
  strong {
    font-weight: 500;
  }
  img {
    flex: none;
    width: 112px;
    height: 63px;
    padding: var(--s1);
    border-radius: var(--radius);
    outline: 1px solid var(--line-strong);
    object-fit: contain;
  }
</style>
