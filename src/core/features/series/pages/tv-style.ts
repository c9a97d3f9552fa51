import { css } from "../../../platform/pages/markup.ts";
import { COMMON, DARK } from "../../../platform/pages/theme.ts";

/** With no grid and no gap, for the browsers of old sets. */
export const TV_STYLE = css`
  :root {
    ${DARK}
  }
  ${COMMON}
  body {
    height: 100vh;
    padding: 4vh 4vw;
    overflow: hidden;
    background: linear-gradient(var(--felt), var(--page) 45vh) var(--page);
    font-size: 1.8vw;
    line-height: 1.2;
  }
  h1,
  th,
  .cut {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  header,
  main {
    display: flex;
    justify-content: space-between;
  }
  header {
    height: 12.5vw;
  }
  header div {
    flex: 1;
    min-width: 0;
    padding-right: 2vw;
  }
  h1 {
    font-size: 2.3em;
    letter-spacing: -0.025em;
  }
  header p {
    margin: 0.25em 0;
  }
  header svg {
    width: 10.5vw;
    height: 10.5vw;
    border-radius: 0.6vw;
    background: #fff;
  }
  .champion {
    color: var(--gold);
    font-size: 1.3em;
    font-weight: 700;
  }
  main {
    align-items: flex-start;
  }
  table {
    flex: 1;
    width: 0;
    table-layout: fixed;
  }
  table + table {
    margin-left: 3vw;
  }
  tr {
    border-top: 1px solid var(--line);
  }
  th,
  td {
    height: 3.6vw;
    padding: 0 0.3em;
  }
  th {
    font-weight: 600;
  }
  th .muted {
    margin-left: 0.5em;
    font-size: 0.8em;
    font-weight: 400;
  }
  .rank {
    width: 4.2em;
    padding-left: 0.6em;
    font-weight: 700;
  }
  .points {
    width: 5.4em;
    font-weight: 700;
  }
  .seated .rank {
    box-shadow: inset 0.3vw 0 var(--accent);
    color: var(--accent);
  }
  footer {
    margin-top: 0.4em;
    color: var(--muted);
    font-size: 0.8em;
  }
`;
