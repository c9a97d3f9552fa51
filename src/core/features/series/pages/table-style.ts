import { css } from "../../../platform/pages/markup.ts";

export const TABLES = css`
  form {
    display: flex;
    gap: 8px;
    padding: 12px;
  }
  input {
    flex: 1;
    min-width: 0;
    padding: 0 16px;
    border: 1px solid var(--edge);
    border-radius: 24px;
    background: none;
    color: inherit;
    font: inherit;
  }
  input::placeholder {
    color: var(--muted);
  }
  th,
  td {
    padding: 9px 6px;
  }
  tr > :first-child {
    padding-left: 14px;
  }
  tr > :last-child {
    padding-right: 14px;
  }
  thead th {
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 600;
    white-space: nowrap;
  }
  thead:first-child th {
    padding-top: 12px;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody th {
    width: 100%;
    font-weight: 600;
  }
  tbody th a {
    display: block;
    min-height: 48px;
    margin: -9px 0;
    padding: 9px 0;
  }
  tbody tr:hover th a {
    color: var(--accent);
  }
  .seated > :first-child {
    box-shadow: inset 3px 0 var(--accent);
  }
  .rank {
    white-space: nowrap;
    font-weight: 600;
  }
  .points {
    font-weight: 700;
  }
  .day {
    white-space: nowrap;
  }
  .winner {
    min-width: clamp(7.5em, 20vw, 13em);
    white-space: normal;
  }
  .dropped .points {
    color: var(--muted);
    font-weight: 400;
  }
  .pages {
    justify-content: center;
    align-items: center;
  }
`;
