import type { Colors } from "#domain/screens/themes.ts";

/** On a screen, the venue's theme. On paper, black on white with the headings repeated on each side. */
export const pageStyle = ({ background, text, quiet, accent }: Colors, isWide: boolean): string => `
:root { --ground: ${background}; --text: ${text}; --quiet: ${quiet}; --accent: ${accent}; --line: ${text}24; --tint: ${accent}14; }
* { box-sizing: border-box; margin: 0; }
body { max-width: ${isWide ? 1400 : 900}px; margin: 0 auto; padding: clamp(14px, 4vw, 40px); background: var(--ground); color: var(--text);
  font: 15px/1.4 Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; overflow-wrap: break-word; }
header { display: flex; align-items: center; gap: 20px; padding-bottom: 16px; border-bottom: 3px solid var(--accent); }
header div { flex: 1; min-width: 0; }
header img { max-width: 30%; max-height: 72px; }
.kind { color: var(--accent); font-size: 13px; font-weight: 700; letter-spacing: 0.08em; text-transform: uppercase; }
h1 { font-size: clamp(22px, 5vw, 32px); letter-spacing: -0.02em; line-height: 1.15; }
.facts, footer, .none { color: var(--quiet); }
.facts { margin-top: 4px; }
main { overflow-x: auto; }
main.blocks { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr)); gap: 0 28px; align-items: start; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.blocks table { break-inside: avoid; }
caption { break-after: avoid; padding: 20px 8px 0; font-size: 17px; font-weight: 700; text-align: left; }
th { padding: 12px 8px 6px; color: var(--quiet); font-size: 12px; letter-spacing: 0.04em; text-align: left; text-transform: uppercase; vertical-align: bottom; }
td { padding: 7px 8px; border-top: 1px solid var(--line); white-space: pre-line; }
tr { break-inside: avoid; }
.number, .money { width: 1%; text-align: right; }
.number + .number { padding-left: ${isWide ? 8 : 28}px; }
td.number, td.money, td.time { white-space: nowrap; }
.blank { width: 11%; }
.blank:last-child { width: 30%; }
td.blank { height: 36px; border-left: 1px solid var(--line); }
.marked td { background: var(--tint); font-weight: 600; }
s { color: var(--quiet); }
.none { padding: 32px 8px; }
footer { break-before: avoid; margin-top: 20px; font-size: 12px; }
@page { size: ${isWide ? "landscape" : "auto"}; margin: 14mm; }
@media print {
  :root { --ground: #fff; --text: #000; --quiet: #444; --accent: #000; --line: #999; --tint: #eee; }
  body { max-width: none; padding: 0; font-size: ${isWide ? 8 : 11}pt; }
  main { overflow: visible; }
  th, td { padding: ${isWide ? "3px 3px" : "4px 8px"}; }
  th { padding-top: 10px; font-size: ${isWide ? 7 : 9}pt; }
}
`;
