<script lang="ts">
  import type { Snippet } from "svelte";
  import { Card } from "#web/ui/index.ts";
  import PointsField from "./PointsField.svelte";
  import Trial from "./Trial.svelte";

  interface Props {
    value: string;
    name?: string;
    isReadonly?: boolean;
    /** More cards, under the formula where there is room beside the trial. */
    children?: Snippet;
  }

  let { value = $bindable(), name, isReadonly, children }: Props = $props();
</script>

<div class="layout">
  <Card title="Points for a night"><PointsField {name} {isReadonly} bind:value /></Card>
  <div class="trial"><Card title="Try it"><Trial formula={value} /></Card></div>
  {#if children}<div class="stack">{@render children()}</div>{/if}
</div>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--s3);
  }
  @media (min-width: 1000px) {
    .layout {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .trial {
      grid-row: span 2;
    }
  }
</style>
