<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { TemplateView } from "#contract/templates.ts";
  import { sharedFrom } from "#web/features/sharing/index.ts";
  import { formatMoney, formatNumber } from "#web/platform/index.ts";
  import { Card, ListRow } from "#web/ui/index.ts";

  interface Props {
    templates: TemplateView[];
    chosen: TemplateView | undefined;
    onpick: (id: string) => void;
  }

  let { templates, chosen, onpick }: Props = $props();
  const own = $derived(templates.filter(({ isBuiltin }) => !isBuiltin));
  const builtIn = $derived(templates.filter(({ isBuiltin }) => isBuiltin));
  const groups = $derived([
    { title: "Regular play", members: builtIn.filter(({ format }) => format.kind === "regular") },
    { title: "Other formats", members: builtIn.filter(({ format }) => format.kind !== "regular") },
  ]);
  const priceOf = ({ buyInAmount, startingChips }: TemplateView): string =>
    `${formatMoney(buyInAmount)} for ${formatNumber(startingChips)} chips`;
  const fieldOf = ({ minPlayers, maxPlayers, format }: TemplateView): string =>
    maxPlayers === null || format.kind === "sitAndGo" ? "" : ` · ${minPlayers} to ${maxPlayers} players`;
</script>

{#if own.length > 0}
  <Card title="Your templates" isFlush>
    {#each own as template (template.id)}
      {const from = $derived(sharedFrom(template.id))}
      <ListRow
        title={template.name}
        detail={priceOf(template) + (from ? ` · from ${from}` : "")}
        isCurrent={template === chosen}
        onclick={() => onpick(template.id)}
      >
        {#if template === chosen}<Check size={18} />{/if}
      </ListRow>
    {/each}
  </Card>
{/if}
<Card title={own.length > 0 ? "Built in" : "Template"}>
  {#each groups as { title, members } (title)}
    <div class="tiles" role="group" aria-label={title}>
      {#each members as template (template.id)}
        <button type="button" aria-pressed={template === chosen} onclick={() => onpick(template.id)}>
          {template.name}
        </button>
      {/each}
    </div>
  {/each}
  {#if chosen?.isBuiltin}
    <p class="small" role="status">
      {chosen.description} <span class="muted terms">{priceOf(chosen)}{fieldOf(chosen)}</span>
    </p>
  {/if}
</Card>

<style>
  .terms {
    display: block;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }
  .tiles + .tiles {
    padding-top: var(--s3);
    border-top: 1px solid var(--line);
  }
  button {
    min-height: 48px;
    padding: 0 2px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font-size: 0.875rem;
    font-weight: 550;
    text-align: center;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--raised);
    }
  }
  /* A line for each group, which slides: the buy-in must show without scrolling. */
  @media (max-width: 639.9px) {
    .tiles {
      display: flex;
      margin-inline: calc(-1 * var(--s4));
      padding-inline: var(--s4);
      overflow-x: auto;
      scrollbar-width: none;
    }
    .tiles + .tiles {
      margin-top: -6px;
      padding-top: 0;
      border-top: 0;
    }
    button {
      flex: none;
      padding: 0 var(--s3);
      outline-offset: -2px;
    }
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 12%, transparent);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
  }
</style>
