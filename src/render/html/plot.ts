import { changeText } from '../../model/comparison.ts';
import { figure } from '../../support/words.ts';
import { type Markup, markup } from './markup.ts';

export interface Dot {
  readonly ratio: number;
  readonly vertices: number;
  /** The place of its family in the legend. */
  readonly family: number;
  readonly title: string;
}

const BOX = { left: 50, right: 332, top: 10, bottom: 118, width: 340, height: 152 };
export const FAMILY_HUES = 8;

/** The ratio of each case, twice: in order from best to worst, and against the size of the graph. */
export function ratioPlots(dots: readonly Dot[], limit: number, name: string): Markup {
  const logs = dots.map(({ ratio }) => Math.log(ratio));
  const least = Math.min(-Math.log(limit), ...logs);
  const most = Math.max(Math.log(limit), ...logs);
  const y = scale(least, most, BOX.bottom - 6, BOX.top + 6);
  const heightOf = (ratio: number) => y(Math.log(ratio));
  const levels = spaced([1, limit, Math.exp(most), Math.exp(least)], heightOf, 12);
  const frame = markup`${levels.map((level) => markup`<text x="${BOX.left - 5}" y="${heightOf(level) + 4}" text-anchor="end">${changeText(level)}</text>`)}
<path class="axis" d="M${BOX.left} ${BOX.top}V${BOX.bottom}H${BOX.right}"/><path class="even" d="M${BOX.left} ${heightOf(1)}H${BOX.right}"/><path class="limit" d="M${BOX.left} ${heightOf(limit)}H${BOX.right}"/>`;
  const plot = (caption: string, placed: readonly Dot[], x: (dot: Dot, at: number) => number, ticks?: Markup[]) =>
    markup`<svg class="plot" role="img" aria-label="${name}: ${caption}" viewBox="0 0 ${BOX.width} ${BOX.height}">${frame}${ticks}
<text x="${(BOX.left + BOX.right) / 2}" y="${BOX.height - 4}" text-anchor="middle">${caption}</text>
${placed.map((dot, at) => markup`<circle class="family${dot.family % FAMILY_HUES}" cx="${x(dot, at)}" cy="${heightOf(dot.ratio)}" r="3"><title>${dot.title}</title></circle>`)}</svg>`;

  const sizes = dots.map(({ vertices }) => Math.log(Math.max(1, vertices)));
  const bySize = scale(Math.min(...sizes), Math.max(...sizes), BOX.left + 10, BOX.right - 20);
  const placeOf = (vertices: number) => bySize(Math.log(Math.max(1, vertices)));
  const ends = [Math.min(...sizes), Math.max(...sizes)].map((log) => Math.round(Math.exp(log)));
  const round = [100, 1000, 10_000, 100_000, 1_000_000].filter((size) => size > ends[0]! && size < ends[1]!);
  const ticks = spaced([...round, ...ends], placeOf, 45).map(
    (size) => markup`<text x="${placeOf(size)}" y="${BOX.bottom + 14}" text-anchor="middle">${figure(size)}</text>`,
  );
  const byRank = scale(0, dots.length - 1, BOX.left + 10, BOX.right - 10);
  const sorted = dots.toSorted((left, right) => left.ratio - right.ratio);
  return markup`${plot('cases, from best to worst', sorted, (_, at) => byRank(at))}${plot('vertices', dots, ({ vertices }) => placeOf(vertices), ticks)}`;
}

/** A count that grows over the seconds of a search. `top` is the most that it could reach. */
export function timePlot(points: readonly { seconds: number; value: number }[], caption: string, top?: number): Markup {
  const { seconds: last = 0, value: reached = 0 } = points.at(-1) ?? {};
  const x = scale(0, last, BOX.left, BOX.right - 15);
  const y = scale(0, top ?? reached, BOX.bottom, BOX.top);
  const levels = spaced([reached, 0, top ?? reached], y, 12).map(
    (level) => markup`<text x="${BOX.left - 5}" y="${y(level) + 4}" text-anchor="end">${figure(level)}</text>`,
  );
  const ticks = spaced([last, 0, last / 2], x, 45).map(
    (at) =>
      markup`<text x="${x(at)}" y="${BOX.bottom + 14}" text-anchor="middle">${figure(Number(at.toPrecision(2)))} s</text>`,
  );
  return markup`<svg class="plot" role="img" aria-label="${caption}, against time" viewBox="0 0 ${BOX.width} ${BOX.height}">${levels}${ticks}
<path class="axis" d="M${BOX.left} ${BOX.top}V${BOX.bottom}H${BOX.right}"/><path class="curve" d="${points.map(({ seconds, value }, at) => `${at === 0 ? 'M' : 'L'}${x(seconds)} ${y(value)}`).join('')}"/>
<text x="${(BOX.left + BOX.right) / 2}" y="${BOX.height - 4}" text-anchor="middle">${caption}</text></svg>`;
}

function scale(least: number, most: number, from: number, to: number): (value: number) => number {
  return (value) =>
    Math.round(10 * (from + (to - from) * (most > least ? (value - least) / (most - least) : 0.5))) / 10;
}

/** Drops each label that would lie on an earlier one. */
function spaced(values: readonly number[], placeOf: (value: number) => number, gap: number): number[] {
  const kept: number[] = [];
  for (const value of values)
    if (kept.every((other) => Math.abs(placeOf(other) - placeOf(value)) >= gap)) kept.push(value);
  return kept;
}
