<script lang="ts">
  import { Badge, CopyBox, type Tone } from "#web/ui/index.ts";
  import type { Item } from "./document.ts";
  import { exampleOf } from "./example.ts";
  import Fields from "./Fields.svelte";
  import Words from "./Words.svelte";

  const TONES: Record<string, Tone> = { GET: "info", POST: "success", DELETE: "danger", LIVE: "break" };
  const WHO: Record<string, string> = {
    public: "Needs no token.",
    player: "Needs a player's token, from `POST /play/claim`.",
    admin: "Needs the admin role.",
  };

  let { item, isOpen, ontoggle }: { item: Item; isOpen: boolean; ontoggle: (isOpen: boolean) => void } =
    $props();
  const who = $derived(
    (WHO[item.role] ?? `Needs the ${item.role} role, or a higher one.`) +
      (item.isForPeople ? " It takes a log-in with a PIN: an API token is refused." : ""),
  );
</script>

<details id={item.id} bind:open={() => isOpen, ontoggle}>
  <summary>
    <strong class="method toned" data-tone={TONES[item.method] ?? "warning"}>{item.method}</strong>
    <code>
      {#each item.path.split(/(?=\/)/) as piece, index (index)}{piece}<wbr />{/each}
    </code>
    <span class="role"><Badge>{item.role}</Badge></span>
    <span class="muted small summary"><Words text={item.summary} /></span>
  </summary>
  {#if isOpen}
    <div class="stack body">
      <p class="small"><Words text={who} /></p>
      <CopyBox text={exampleOf(item, location.origin)} label="Copy the command" />
      <div class="columns">
        {#each [item.parts().slice(0, -1), item
            .parts()
            .slice(-1)].filter((side) => side.length > 0) as side, index (index)}
          <div class="stack">
            {#each side as { name, type, description, rules, fields } (name)}
              {const note = $derived([type === "object" ? "" : type, ...rules, description].filter(Boolean))}
              <div>
                <h3 class="row wrap">
                  <span class="eyebrow">{name}</span>
                  <span class="muted small note"><Words text={note.join(" · ")} /></span>
                </h3>
                {#if fields.length > 0}<Fields {fields} />
                {:else if type === "object"}<p class="muted small">No set fields.</p>{/if}
              </div>
            {/each}
          </div>
        {/each}
      </div>
    </div>
  {/if}
</details>

<style>
  details:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  summary {
    display: grid;
    grid-template: "method path role" "summary summary summary" / 3.25em minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 2px var(--s2);
    padding: var(--s3) var(--s4);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary:focus-visible {
    outline-offset: -2px;
  }
  .method,
  code {
    font-family: var(--mono);
    font-size: var(--text-s);
    font-variant-ligatures: none;
    white-space: normal;
  }
  .method {
    white-space: nowrap;
  }
  .summary {
    grid-area: summary;
  }
  .role {
    grid-area: role;
  }
  .body {
    padding: var(--s2) var(--s4) var(--s4);
  }
  .columns {
    gap: var(--s3) var(--s6);
  }
  h3 {
    padding: var(--s2) 0;
  }
  .note {
    font-weight: 400;
  }

  @media (min-width: 900px) {
    summary {
      grid-template: "method path summary role" / 3.75em minmax(0, 1fr) minmax(0, 1fr) 4.5em;
      padding-block: 10px;
    }
    .role {
      justify-self: end;
    }
  }
  @media (hover: hover) {
    summary:hover {
      background: color-mix(in srgb, var(--raised) 50%, transparent);
    }
  }
</style>
