import { css } from "../../../platform/pages/markup.ts";
import { THEMED } from "../../../platform/pages/theme.ts";
import { CARDS } from "./card-style.ts";
import { TABLES } from "./table-style.ts";

export const PAGE_STYLE = css`
  ${THEMED}
  body {
    background: linear-gradient(var(--felt), var(--page) 300px) no-repeat var(--page);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  header,
  main,
  footer {
    max-width: 1120px;
    margin: auto;
    padding: 0 12px;
  }
  header {
    padding: 28px 16px 16px;
  }
  h1 {
    margin: 4px 0 6px;
    font-size: clamp(1.7rem, 5vw, 2.75rem);
    line-height: 1.1;
    letter-spacing: -0.025em;
  }
  .about {
    max-width: 65ch;
    margin-top: 8px;
    white-space: pre-line;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  header nav {
    margin-top: 18px;
  }
  nav a,
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: 56px;
    min-height: 48px;
    padding: 0 16px;
    border: 1px solid var(--line);
    border-radius: 24px;
    background: var(--panel);
    color: inherit;
    font: inherit;
    font-size: 0.9em;
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
  }
  nav a[aria-current] {
    background: var(--text);
    border-color: var(--text);
    color: var(--page);
  }
  main,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
  }
  ${CARDS}
  ${TABLES}
  .list li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
    padding: 5px 0;
  }
  .list .muted {
    white-space: nowrap;
  }
  .stats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 12px 8px;
    padding-top: 8px;
  }
  code {
    display: block;
    padding: 8px 10px;
    border-radius: 8px;
    background: var(--page);
    font:
      0.85em ui-monospace,
      monospace;
    white-space: pre-wrap;
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    padding: 24px 16px;
    color: var(--muted);
    font-size: 0.85em;
  }
  @media (max-width: 639px) {
    .wide,
    .of-nights tr > :nth-child(2) {
      display: none;
    }
  }
  @media (min-width: 900px) {
    header {
      padding-top: 48px;
    }
    main {
      grid-template-columns: minmax(0, 1fr) 320px;
      align-items: start;
      padding: 0 16px;
    }
    .all {
      grid-column: 1/-1;
    }
    th,
    td {
      padding: 10px;
    }
  }
  @media (min-width: 1800px) {
    html {
      zoom: 1.4;
    }
  }
`;
