import { css } from "../../../platform/pages/markup.ts";

export const CARDS = css`
  .card {
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--panel);
    overflow: hidden;
  }
  .pad {
    padding: 16px;
  }
  .pad > * + * {
    margin-top: 8px;
  }
  .small,
  .sub {
    font-size: 0.85em;
  }
  .sub {
    display: block;
    color: var(--muted);
    font-weight: 400;
  }
  .big {
    font-size: 1.5em;
    font-weight: 700;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }
  .warn {
    display: block;
    border-color: var(--danger);
  }
  .champion {
    padding: 24px 16px;
    border-color: var(--gold);
    background: radial-gradient(at 50% 0, var(--glow), transparent 75%) var(--panel);
    text-align: center;
  }
  .champion svg {
    width: 44px;
    color: var(--gold);
  }
  .champion .big {
    font-size: clamp(1.9rem, 6vw, 2.75rem);
    color: var(--gold);
  }
  .champion ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 18px;
    margin-top: 14px;
    font-size: 0.9em;
  }
  .podium {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }
  .podium a {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 14px 6px;
    text-align: center;
  }
  .podium li:first-child a {
    background: linear-gradient(var(--glow), transparent) var(--panel);
  }
  .podium li:first-child .eyebrow {
    color: var(--gold);
  }
  .podium strong {
    flex: 1;
    margin: 2px 0 4px;
    line-height: 1.25;
  }
  .podium .big {
    font-size: clamp(1.1rem, 4.5vw, 1.75rem);
    font-variant-numeric: tabular-nums;
  }
`;
