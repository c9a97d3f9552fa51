import { Markup } from "../../../platform/pages/markup.ts";
import { COMMON, DARK, THEMED } from "../../../platform/pages/theme.ts";

export const PAGE_STYLE = new Markup(`${THEMED}
body{background:linear-gradient(var(--felt),var(--page) 300px) no-repeat var(--page)}
:focus-visible{outline:2px solid var(--accent);outline-offset:2px}
header,main,footer{max-width:1120px;margin:auto;padding:0 12px}
header{padding:28px 16px 16px}
h1{margin:4px 0 6px;font-size:clamp(1.7rem,5vw,2.75rem);line-height:1.1;letter-spacing:-.025em}
.about{max-width:65ch;margin-top:8px;white-space:pre-line}
nav{display:flex;flex-wrap:wrap;gap:8px}
header nav{margin-top:18px}
nav a,button{display:inline-flex;align-items:center;justify-content:center;min-width:56px;min-height:48px;padding:0 16px;border:1px solid var(--line);border-radius:24px;background:var(--panel);color:inherit;font:inherit;font-size:.9em;font-weight:600;white-space:nowrap;cursor:pointer}
nav a[aria-current]{background:var(--text);border-color:var(--text);color:var(--page)}
main,.stack{display:grid;grid-template-columns:minmax(0,1fr);gap:12px;align-content:start}
.card{border:1px solid var(--line);border-radius:16px;background:var(--panel);overflow:hidden}
.pad{padding:16px}
.pad>*+*{margin-top:8px}
.small,.sub{font-size:.85em}
.sub{display:block;color:var(--muted);font-weight:400}
.big{font-size:1.5em;font-weight:700;letter-spacing:-.02em;line-height:1.2}
.warn{display:block;border-color:var(--danger)}
.champion{padding:24px 16px;border-color:var(--gold);background:radial-gradient(at 50% 0,var(--glow),transparent 75%) var(--panel);text-align:center}
.champion svg{width:44px;color:var(--gold)}
.champion .big{font-size:clamp(1.9rem,6vw,2.75rem);color:var(--gold)}
.champion ol{display:flex;flex-wrap:wrap;justify-content:center;gap:2px 18px;margin-top:14px;font-size:.9em}
.podium{display:grid;grid-template-columns:repeat(3,minmax(0,1fr));gap:8px}
.podium a{display:flex;flex-direction:column;height:100%;padding:14px 6px;text-align:center}
.podium li:first-child a{background:linear-gradient(var(--glow),transparent) var(--panel)}
.podium li:first-child .eyebrow{color:var(--gold)}
.podium strong{flex:1;margin:2px 0 4px;line-height:1.25}
.podium .big{font-size:clamp(1.1rem,4.5vw,1.75rem);font-variant-numeric:tabular-nums}
form{display:flex;gap:8px;padding:12px}
input{flex:1;min-width:0;padding:0 16px;border:1px solid var(--edge);border-radius:24px;background:none;color:inherit;font:inherit}
input::placeholder{color:var(--muted)}
th,td{padding:9px 6px}
tr>:first-child{padding-left:14px}tr>:last-child{padding-right:14px}
thead th{color:var(--muted);font-size:.75em;font-weight:600;white-space:nowrap}
thead:first-child th{padding-top:12px}
tbody tr{border-top:1px solid var(--line)}
tbody th{width:100%;font-weight:600}
tbody th a{display:block;min-height:48px;margin:-9px 0;padding:9px 0}
tbody tr:hover th a{color:var(--accent)}
.seated>:first-child{box-shadow:inset 3px 0 var(--accent)}
.rank{white-space:nowrap;font-weight:600}
.points{font-weight:700}
.day{white-space:nowrap}
.winner{min-width:7.5em;white-space:normal}
.dropped .points{color:var(--muted);font-weight:400}
.pages{justify-content:center;align-items:center}
.list li{display:flex;align-items:baseline;justify-content:space-between;gap:12px;padding:5px 0}
.list .muted{white-space:nowrap}
.stats{display:grid;grid-template-columns:repeat(auto-fit,minmax(140px,1fr));gap:12px 8px;padding-top:8px}
code{display:block;padding:8px 10px;border-radius:8px;background:var(--page);font:.85em ui-monospace,monospace;white-space:pre-wrap}
footer{display:flex;align-items:center;justify-content:space-between;gap:16px;padding:24px 16px;color:var(--muted);font-size:.85em}
@media (max-width:639px){.wide,.of-nights tr>:nth-child(2){display:none}}
@media (min-width:900px){header{padding-top:48px}main{grid-template-columns:minmax(0,1fr) 320px;align-items:start;padding:0 16px}.all{grid-column:1/-1}th,td{padding:10px}}
@media (min-width:1800px){html{zoom:1.4}}`);

/** With no grid and no gap, for the browsers of old sets. */
export const TV_STYLE = new Markup(`:root{${DARK}}${COMMON}
body{height:100vh;padding:4vh 4vw;overflow:hidden;background:linear-gradient(var(--felt),var(--page) 45vh) var(--page);font-size:1.8vw;line-height:1.2}
h1,th,.cut{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}
header,main{display:flex;justify-content:space-between}
header{height:12.5vw}
header div{flex:1;min-width:0;padding-right:2vw}
h1{font-size:2.3em;letter-spacing:-.025em}
header p{margin:.25em 0}
header svg{width:10.5vw;height:10.5vw;border-radius:.6vw;background:#fff}
.champion{color:var(--gold);font-size:1.3em;font-weight:700}
main{align-items:flex-start}
table{flex:1;width:0;table-layout:fixed}
table+table{margin-left:3vw}
tr{border-top:1px solid var(--line)}
th,td{height:3.6vw;padding:0 .3em}
th{font-weight:600}
th .muted{margin-left:.5em;font-size:.8em;font-weight:400}
.rank{width:4.2em;padding-left:.6em;font-weight:700}
.points{width:5.4em;font-weight:700}
.seated .rank{box-shadow:inset .3vw 0 var(--accent);color:var(--accent)}
footer{margin-top:.4em;color:var(--muted);font-size:.8em}`);
