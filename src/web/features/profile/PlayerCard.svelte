<script lang="ts">
  import QRCode from "qrcode";
  import { venue } from "#web/platform/index.ts";

  let { name, code }: { name: string; code: string } = $props();
  /** The blank border that a reader needs, in modules. */
  const QUIET = 4;

  const { size, data } = $derived(QRCode.create(`${location.origin}/card/${code}`).modules);
  const squares = $derived(
    Array.from(data, (isDark, index) =>
      isDark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : "",
    ).join(""),
  );
</script>

<article class="printable">
  <p class="truncate venue">{venue.current.name}</p>
  <svg viewBox="{-QUIET} {-QUIET} {size + 2 * QUIET} {size + 2 * QUIET}" role="img" aria-label="QR code">
    <path d={squares} />
  </svg>
  <p class={["name", { long: name.length > 36 }]}>{name}</p>
  <p class="figure code">{code}</p>
</article>

<style>
  /* A bank card, upright. Black on white in both themes, because scanners need it. */
  article {
    --mm: 5.2px;
    display: flex;
    flex: none;
    flex-direction: column;
    width: calc(54 * var(--mm));
    height: calc(85.6 * var(--mm));
    margin: 0 auto;
    padding: calc(5 * var(--mm)) calc(2 * var(--mm)) calc(4 * var(--mm));
    border: 1px solid var(--line-strong);
    border-radius: calc(3.2 * var(--mm));
    background: white;
    color: black;
    font-size: calc(2.8 * var(--mm));
    line-height: 1.2;
    text-align: center;
  }
  .venue {
    flex: none;
    font-weight: 600;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  svg {
    margin-top: var(--mm);
    shape-rendering: crispEdges;
  }
  .name {
    flex: 1;
    align-content: center;
    overflow: hidden;
    font-size: 1.6em;
    font-weight: 700;
    letter-spacing: -0.02em;
  }
  .long {
    font-size: 1.05em;
  }
  .code {
    letter-spacing: 0.12em;
  }
  @media print {
    article {
      --mm: 1mm;
    }
  }
</style>
