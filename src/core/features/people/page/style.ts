import { css } from "../../../platform/pages/markup.ts";
import { THEMED } from "../../../platform/pages/theme.ts";

export const STYLE = css`
  ${THEMED}
  body {
    min-height: 100vh;
    background: radial-gradient(900px 420px at 50% -60px, var(--felt), transparent) no-repeat var(--page);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  header,
  main,
  footer {
    max-width: 920px;
    margin: auto;
    padding: 0 12px;
  }
  header {
    display: grid;
    justify-items: center;
    gap: 14px;
    padding: 44px 16px 28px;
    text-align: center;
  }
  h1 {
    font-size: clamp(1.8rem, 5vw, 2.6rem);
    line-height: 1.1;
    letter-spacing: -0.03em;
  }
  .chip {
    padding: 10px;
    border-radius: 50%;
    background: repeating-conic-gradient(from -9deg, var(--panel) 0 18deg, var(--accent) 18deg 45deg);
  }
  .chip > * {
    display: grid;
    place-items: center;
    width: 104px;
    height: 104px;
    border-radius: 50%;
    box-shadow: 0 0 0 3px var(--panel);
    background: var(--raised);
    color: var(--accent);
    font-size: 2.3rem;
    font-weight: 650;
    object-fit: cover;
  }
  main,
  .lists {
    display: grid;
    gap: 12px;
    align-items: start;
  }
  .lists {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
  }
  section {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--panel);
  }
  h2 {
    padding: 14px 16px;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 16px 8px;
    padding: 16px;
    text-align: center;
  }
  dt,
  .sub,
  footer {
    color: var(--muted);
    font-size: 0.82rem;
  }
  dd {
    font-size: 1.6rem;
    font-weight: 700;
    letter-spacing: -0.02em;
    font-variant-numeric: tabular-nums;
  }
  .money dd {
    font-size: clamp(1rem, 4.4vw, 1.6rem);
  }
  dl + dl,
  li {
    border-top: 1px solid var(--line);
  }
  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 16px 10px 12px;
  }
  li div {
    flex: 1;
    min-width: 0;
  }
  strong,
  .n {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .sub bdi {
    display: inline-block;
  }
  .place {
    display: grid;
    place-content: center;
    min-width: 54px;
    height: 46px;
    padding: 0 4px;
    border-radius: 10px;
    background: var(--raised);
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }
  .place small {
    color: var(--muted);
    font-size: 0.69rem;
  }
  .first {
    background: var(--glow);
    color: var(--gold);
  }
  a {
    display: inline-block;
    margin: -16px -12px;
    padding: 16px 12px;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  footer a {
    margin: -16px -14px;
    padding: 16px 14px;
  }
  footer {
    padding: 28px 16px;
    text-align: center;
  }
  @media (min-width: 700px) {
    .record {
      grid-template-columns: repeat(6, 1fr);
    }
  }
`;
