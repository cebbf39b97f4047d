import type { Reach } from '../../model/report.ts';
import { count, figure } from '../../support/words.ts';
import { type Markup, markup } from './markup.ts';

const FIRST_TOPICS = ['Graph vertices', 'Graph shapes', 'Loads', 'Array layout', 'Mesh nodes', 'Parts', 'Bases'];
const BARS_IN_VIEW = 10;

export function reachCharts({ sampled, counts }: Reach): Markup {
  const topics = [...new Set([...FIRST_TOPICS, ...Object.keys(counts)])].filter((topic) => topic in counts);
  return markup`<p class="dim">Counted in a sample of ${count(sampled, 'generated case')}, picked at random from this run, including
any that a known defect kept from running. A rare ingredient may be missing from the sample and not from the run.</p>
<div class="charts">${topics.map((topic) => chart(topic, Object.entries(counts[topic]!)))}</div>`;
}

function chart(topic: string, entries: readonly [string, number][]): Markup {
  const isScale = entries.every(([label]) => /^\d/.test(label));
  const order = ([label, amount]: [string, number]) => (isScale ? Number.parseInt(label, 10) : -amount);
  const most = Math.max(...entries.map(([, amount]) => amount));
  const bars = entries
    .toSorted((left, right) => order(left) - order(right))
    .map(
      ([label, amount]) =>
        markup`<div class="bar"><span>${label}</span><progress aria-hidden="true" max="${most}" value="${amount}"></progress><span>${figure(amount)}</span></div>`,
    );
  const rest = bars.slice(BARS_IN_VIEW);
  return markup`<div class="chart"><h3>${topic}</h3>${bars.slice(0, BARS_IN_VIEW)}${
    rest.length > 0 && markup`<details><summary>${rest.length} more</summary>${rest}</details>`
  }</div>\n`;
}
