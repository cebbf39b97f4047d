/** Light enough for dark numerals in both schemes. None is red, which marks the fault. */
const HUES = ['#8ecbf5', '#f5c563', '#7fd6b4', '#d7aef0', '#f0e98a', '#b3bdff', '#c5dd8b', '#d9bfa5'];

export const STYLE = `
:root { color-scheme: light dark; --page: #f7f7f5; --card: #fff; --ink: #1d2127; --dim: #5c6470; --line: #dcdfe3;
  --code: #f1f2f4; --link: #1558b8; --bad: #bd1e2c; --bad-tint: #fde3e4; --good: #17703a; --good-tint: #dff3e5;
  --warn: #855400; --warn-tint: #fcedcc; --odd: #7240b8; --odd-tint: #eee4fb; }
@media (prefers-color-scheme: dark) {
  :root { --page: #111418; --card: #1a1e24; --ink: #e4e7eb; --dim: #9ba4b0; --line: #323943; --code: #12161b;
    --link: #7db5ff; --bad: #ff8a8f; --bad-tint: #492025; --good: #6fd393; --good-tint: #173424;
    --warn: #f0be62; --warn-tint: #3d3017; --odd: #c9a6ff; --odd-tint: #322649; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-top: 4rem; -webkit-text-size-adjust: 100%; }
body { max-width: 72rem; margin: 0 auto; padding: 1rem 1.25rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
h1 { margin: 0 0 .6rem; font-size: 2rem; line-height: 1.2; }
h2 { margin: 1.6rem 0 .6rem; font-size: 1.25rem; }
h3 { margin: 0 0 .4rem; font-size: 1rem; }
h4, dt { color: var(--dim); font-size: .85rem; font-weight: 600; }
h4 { margin: .8rem 0 .2rem; }
summary { cursor: pointer; padding: .4rem 0; }
.dim { color: var(--dim); font-weight: 400; }
.good { color: var(--good); }
.bad { color: var(--bad); }
header p { margin: .3rem 0; }
.tiles { display: flex; flex-wrap: wrap; gap: .2rem 1.6rem; margin: 0 0 .8rem; padding: 0; list-style: none; color: var(--dim); }
.tiles b { color: var(--ink); font-size: 1.3rem; }
.warnings { margin-bottom: .8rem; padding: 0 .8rem; border-radius: 8px; background: var(--warn-tint); }
.warnings ul { margin: 0; padding: 0 0 .6rem 1.2rem; }

nav { position: sticky; top: 0; z-index: 5; display: flex; flex-wrap: wrap; gap: .4rem .8rem; align-items: center;
  padding: .5rem 0; border-bottom: 1px solid var(--line); background: var(--page); }
nav div { display: flex; flex: 1 1 30rem; gap: 1.2rem; overflow-x: auto; white-space: nowrap; }
nav output:empty { display: none; }
input, button { padding: .3rem .6rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card);
  color: inherit; font: inherit; }
input { flex: 0 1 17rem; min-width: 0; }

.new, .failed { --tone: var(--bad); --tint: var(--bad-tint); }
.known { --tone: var(--warn); --tint: var(--warn-tint); }
.flaky, .explained { --tone: var(--odd); --tint: var(--odd-tint); }
.passes, .passed { --tone: var(--good); --tint: var(--good-tint); }
.not-run, .skipped { --tone: var(--dim); --tint: transparent; }
.badge { padding: .1rem .5rem; border-radius: 1rem; background: var(--tint); color: var(--tone); font-size: .8rem;
  font-weight: 600; white-space: nowrap; }
.family { border-bottom: 1px solid var(--line); }
.family > summary { overflow: hidden; color: var(--dim); text-overflow: ellipsis; white-space: nowrap; }
.family > summary b { color: var(--ink); }
.family[open] > summary .dim { display: none; }
.finding { margin: 0 0 .5rem; border: 1px solid var(--line); border-left: 4px solid var(--tone); border-radius: 8px;
  background: var(--card); }
.finding > summary { padding: .55rem .9rem; }
.gist { display: block; }
.finding:not(.known)[open] .gist { display: none; }
.body { padding: .8rem .9rem .5rem; border-top: 1px solid var(--line); }
.lead { display: flex; flex-wrap: wrap; gap: .8rem 1.5rem; align-items: flex-start; }
dl { flex: 3 1 24rem; display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .3rem .9rem; margin: 0;
  align-items: baseline; }
dd { margin: 0; }
pre { max-height: 30rem; margin: 0; padding: .55rem .7rem; overflow: auto; border-radius: 6px; background: var(--code);
  font: 13px/1.45 ui-monospace, 'DejaVu Sans Mono', monospace; }
.copyable { position: relative; }
.copyable button { position: absolute; top: .3rem; right: .3rem; padding: .15rem .6rem; font-size: .8rem; cursor: pointer; }
.command { padding-right: 5rem; white-space: pre-wrap; }
.program { margin-top: .4rem; }

figure { flex: 2 1 20rem; min-width: 0; margin: 0; padding: .4rem .7rem .6rem; border-radius: 6px; background: var(--code);
  text-align: center; }
figure.large { flex-basis: 100%; }
figcaption { color: var(--dim); font-size: .8rem; }
.empty { margin: 0; color: var(--dim); font-size: 3rem; }
svg { max-width: 100%; height: auto; max-height: 36rem; }
.edges { fill: none; stroke: var(--dim); stroke-width: 1.5; }
.vertex circle, .vertex rect { fill: var(--hue, #e6e9ee); stroke: var(--dim); stroke-width: 1.5; }
.vertex text { fill: #1d2127; font-size: 13px; text-anchor: middle; }
.vertex .value { fill: var(--ink); stroke: var(--code); stroke-width: 3; paint-order: stroke; font-size: 11px; }
svg .fault, .vertex .fault { fill: var(--code); stroke: var(--bad); stroke-width: 3.5; }
${HUES.map((hue, at) => `.hue${at} { --hue: ${hue}; }`).join('\n')}

.scroll { overflow: auto; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.tall { max-height: 70vh; }
table { width: 100%; border-spacing: 0; font-size: .88rem; overflow-wrap: normal; font-variant-numeric: tabular-nums; }
th, td { padding: .22rem .5rem; border-bottom: 1px solid var(--line); }
.plain th { text-align: left; }
.matrix thead { position: sticky; top: 0; z-index: 2; background: var(--card); }
.matrix tr > :first-child { position: sticky; left: 0; background: var(--card); text-align: left; font-weight: 400; }
.matrix tr > :not(:first-child) { width: 2.7rem; min-width: 2.2rem; padding-inline: .2rem; border-left: 1px solid var(--line); }
.matrix tr > [colspan]:not(:first-child) { width: auto; padding-inline: .45rem; }
.matrix tbody .dim { font-size: .78rem; }
.cell { background: var(--tint); color: var(--tone); text-align: center; }
.cell.new { background: var(--tone); color: var(--card); font-weight: 700; }
.legend { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; margin: 0 0 .5rem; color: var(--dim); font-size: .88rem; }
.legend .cell { display: inline-block; width: 1.7rem; border-radius: 4px; }

.charts { columns: 20rem; gap: .7rem; }
.chart { margin-bottom: .7rem; padding: .7rem .9rem; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); break-inside: avoid; font-size: .85rem; }
.bar { display: grid; grid-template-columns: 11rem minmax(0, 1fr) 3.2rem; gap: .4rem; align-items: center; }
.bar :last-child { color: var(--dim); text-align: right; }
progress { width: 100%; height: .55rem; border: 0; background: none; appearance: none; }
progress::-webkit-progress-bar { background: none; }
progress::-webkit-progress-value { min-width: 2px; border-radius: 2px; background: var(--link); }
progress::-moz-progress-bar { border-radius: 2px; background: var(--link); }

@media (max-width: 40rem) {
  html { scroll-padding-top: 6.5rem; }
  body { padding-inline: .7rem; }
  h1 { font-size: 1.6rem; }
  input { flex: 1 1 10rem; font-size: 16px; }
  dl { display: block; }
  dd { margin-bottom: .4rem; }
  .finding > summary .dim { display: block; font-size: .85rem; }
  .matrix tbody .dim { display: none; }
  .matrix tbody th { min-width: 9.5rem; }
}
`;
