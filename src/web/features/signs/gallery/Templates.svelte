<script lang="ts">
  import type { Orientation } from "#domain/signage/card.ts";
  import type { CardType } from "#domain/signage/sign.ts";
  import { signTemplates } from "#domain/signage/templates/index.ts";
  import { SignView, typeNames } from "#web/features/sign-view/index.ts";
  import { branding } from "#web/features/sponsors/index.ts";
  import { formatMoney, venue } from "#web/platform/index.ts";
  import { startSign } from "../editor/handover.ts";

  interface Props {
    orientation: Orientation;
    type?: CardType | null;
    /** A taste of them: a row, each of another type. */
    isOneOfEach?: boolean;
  }

  let { orientation, type = null, isOneOfEach = false }: Props = $props();
  const money = (whole: number): string =>
    formatMoney(Math.round(whole * 10 ** venue.current.currency.exponent));
  const chosen = $derived(
    isOneOfEach
      ? signTemplates
          .filter((each, at) => signTemplates.findIndex(({ type }) => type === each.type) === at)
          .slice(0, 4)
      : signTemplates.filter((each) => type === null || each.type === type),
  );
</script>

<div class={orientation} role="group" aria-label="Templates">
  {#each chosen as { id, name, type, build } (id)}
    {const content = $derived({
      type,
      card: build({ orientation, money, sponsorId: branding.current?.sponsors[0]?.id }),
    })}
    <button type="button" onclick={() => startSign({ name, content })}>
      <SignView {content} />
      <strong class="two-lines">{name}</strong>
      <span class="muted small truncate">{typeNames[type]}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--least), 45%), 1fr));
    gap: var(--s3);
  }
  .landscape {
    --least: 250px;
  }
  .portrait {
    --least: 160px;
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    min-width: 0;
    padding-bottom: var(--s2);
    overflow: clip;
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
  }
  button:hover {
    box-shadow: 0 0 0 2px var(--accent);
  }
  strong,
  span {
    margin: 0 var(--s3);
  }
  strong {
    margin-top: var(--s2);
  }
</style>
