import { flavors } from "@catppuccin/palette";
import { css } from "./markup.ts";

const mocha = flavors.mocha.colors;

export const DARK = css`
  color-scheme: dark;
  --page: ${mocha.crust.hex};
  --panel: ${mocha.base.hex};
  --raised: ${mocha.surface0.hex};
  --line: #2c2d40;
  --edge: ${mocha.surface2.hex};
  --text: ${mocha.text.hex};
  --muted: ${mocha.subtext0.hex};
  --accent: ${mocha.green.hex};
  --danger: ${mocha.red.hex};
  --gold: ${mocha.yellow.hex};
  --tint: #a6e3a11f;
  --glow: #f9e2af1f;
  --felt: #133d46;
`;

/** Latte, with its accents darkened until they can be read as text. */
const LIGHT = css`
  color-scheme: light;
  --page: #e6e9ef;
  --panel: #f8f9fb;
  --raised: #e6e9ef;
  --line: #d9dce4;
  --edge: #8c8fa1;
  --text: #393b4f;
  --muted: #4c4f69;
  --accent: #26601a;
  --danger: #a80c2e;
  --gold: #784d10;
  --tint: #40a02b1f;
  --glow: #df8e1d24;
  --felt: #bfe3de;
`;

export const COMMON = css`
  * {
    box-sizing: border-box;
    margin: 0;
    padding: 0;
  }
  body {
    background: var(--page);
    color: var(--text);
    font:
      400 16px/1.45 Inter,
      system-ui,
      -apple-system,
      "Segoe UI",
      Roboto,
      sans-serif;
    overflow-wrap: anywhere;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  ul,
  ol {
    list-style: none;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th {
    text-align: left;
    font-weight: inherit;
  }
  .n {
    text-align: right;
    white-space: nowrap;
  }
  .muted {
    color: var(--muted);
  }
  .eyebrow {
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 600;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .up {
    color: var(--accent);
  }
  .down {
    color: var(--danger);
  }
  .move {
    font-size: 0.7em;
    white-space: nowrap;
  }
  .tag {
    display: inline-block;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--raised);
    color: var(--muted);
    font-size: 0.72em;
    font-weight: 600;
    white-space: nowrap;
    vertical-align: 0.1em;
  }
  .tag.in {
    background: var(--tint);
    color: var(--accent);
  }
  .tag.gold {
    background: var(--glow);
    color: var(--gold);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip: rect(0 0 0 0);
  }
`;

/** Follows the reader's device. */
export const THEMED = css`
  :root {
    ${DARK}
  }
  @media (prefers-color-scheme: light) {
    :root {
      ${LIGHT}
    }
  }
  ${COMMON}
`;
