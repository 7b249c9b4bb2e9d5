export const STYLE = `
:root { --ink: #24211d; --quiet: #6d665c; --rule: #e2ddd2; --accent: #7a3b1d; --alarm: #b3261e; }
* { box-sizing: border-box; }
body {
  max-width: 66rem; margin: 0 auto; padding: 2.5rem 1.25rem; color: var(--ink); background: #fffdf9;
  font: 15px/1.45 system-ui, "Segoe UI", Roboto, sans-serif; overflow-wrap: break-word;
}
h1, h2, h3 { font-family: "Iowan Old Style", Palatino, Georgia, serif; line-height: 1.2; break-after: avoid; }
h1 { margin: 0; font-size: 2.2em; }
h2 { margin: 1.8em 0 0.5em; font-size: 1.45em; color: var(--accent); }
h3, h4 { margin: 1.6em 0 0.4em; font-size: 1.15em; }
header { margin-bottom: 1.2em; padding-bottom: 0.6em; border-bottom: 2px solid var(--ink); }
header p { margin: 0.3em 0 0; color: var(--quiet); }
footer { margin-top: 2em; color: var(--quiet); font-size: 0.75em; overflow-wrap: anywhere; }
p { margin: 0.6em 0; }
small { display: block; color: var(--quiet); font-size: 0.88em; white-space: pre-line; overflow-wrap: anywhere; }
.table { margin: 0.6em 0 1em; overflow-x: auto; }
table { min-width: min(100%, 34em); border-collapse: collapse; font-variant-numeric: tabular-nums; }
table:has(.prose) { width: 100%; }
th, td { padding: 0.25em 0.7em; text-align: left; vertical-align: baseline; }
th:first-child, td:first-child { padding-left: 0; }
th:last-child, td:last-child { padding-right: 0; }
th { border-bottom: 1px solid var(--ink); font-size: 0.85em; font-weight: 600; vertical-align: bottom; }
td { border-bottom: 1px solid var(--rule); }
tr, figure, .figures { break-inside: avoid; }
.n { text-align: right; }
td.n, td.short { white-space: nowrap; }
.prose { min-width: 16em; }
.prose .muted { font-style: italic; }
.short .muted { font-size: 0.88em; }
.good { color: #25693a; }
.warning { color: #8a5200; }
.alarm { color: var(--alarm); font-weight: 600; }
.muted { color: var(--quiet); }
.struck { color: var(--quiet); text-decoration: line-through; }
.callout { margin: 0.3em 0; padding: 0.3em 0.7em; border-left: 3px solid var(--alarm); background: #fcefed; }
dl { display: flex; flex-wrap: wrap; gap: 0.4em; margin: 0.4em 0; }
dl div { flex: auto; min-width: 5.4em; padding: 0.3em 0.7em; border: 1px solid var(--rule); border-radius: 4px; }
dt { color: var(--quiet); font-size: 0.8em; }
dd.long { font-size: 1em; font-weight: normal; }
dd { min-height: 1.3em; margin: 0; font-size: 1.15em; font-weight: 600; line-height: 1.3; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, max(19em, 40%)), 1fr)); gap: 0 2em; }
figure { margin: 0.8em 0; }
.spans, .ladders { grid-column: 1 / -1; }
figcaption { font-weight: 600; }
svg { display: block; width: 100%; font-size: 12px; fill: var(--quiet); }
.legend { display: flex; flex-wrap: wrap; gap: 0 1em; font-size: 0.85em; }
.legend svg { display: inline; width: 1.6em; margin-right: 0.3em; }
.fitted h2, .fitted h3, .fitted h4 { margin: 0.8em 0 0.2em; font-size: 1.1em; color: var(--accent); }
.top { display: flex; flex-wrap: wrap; gap: 0 1.6em; }
.top .figures { flex: auto; }
.top p { width: 100%; margin: 0.6em 0 0; }
.columns { display: flex; flex-wrap: wrap; gap: 0 1.8em; margin-top: 0.6em; }
.columns > div { flex: 1 1 auto; min-width: 0; }
.columns td:empty::after { content: '\\a0'; }
.columns .prose { min-width: 10em; }
.columns table { width: 100%; min-width: 0; }
.columns th:first-child { color: var(--accent); font: bold 1.1em "Iowan Old Style", Palatino, Georgia, serif; }
@page { margin: 14mm; }
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 8.5pt; print-color-adjust: exact; }
  .table { overflow: visible; }
  footer { break-before: avoid; }
  .page, .sheet { break-before: page; }
  main > :first-child { break-before: auto; }
  .fitted { zoom: var(--scale); font-size: 9pt; line-height: 1.3; }
  .columns { flex-wrap: nowrap; }
  .columns td { padding-block: 0.2em; }
}
`;
