import { type ChangedCoverage, type Coverage, linesOf } from '../../model/coverage.ts';
import { count, figure } from '../../support/words.ts';
import { percent, placeLines, rangesOf, ranText, sinceText } from '../coverage.ts';
import { type Content, type Markup, markup } from './markup.ts';
import { timePlot } from './plot.ts';

const FILES_IN_VIEW = 12;

/** What ran of one build: the changed lines, the growth over time, and each file. */
export function coveragePart(coverage: Coverage): Markup {
  const { target, changed, timeline, files } = coverage;
  const plot = (measure: 'lines' | 'edges', top?: number) =>
    timePlot(
      timeline.map((point) => ({ seconds: point.seconds, value: point[measure] })),
      `${measure} reached`,
      top,
    );
  const rows = files.toSorted((left, right) => right.missed.length - left.missed.length).map(fileRow);
  const rest = rows.slice(FILES_IN_VIEW);
  return markup`<div class="compared"><h3>${target}</h3><p>${ranText(coverage)}.</p>${changed && changedPart(changed)}
<div class="plots">${plot('lines', linesOf(coverage).all)}${plot('edges')}</div>
<h4>By file, those with the most lines left first</h4>${rows.slice(0, FILES_IN_VIEW)}${
    rest.length > 0 && markup`<details><summary>${count(rest.length, 'more file')}</summary>${rest}</details>`
  }</div>\n`;
}

function changedPart(changed: ChangedCoverage): Markup {
  const list = (title: string, places: ChangedCoverage['missed'], isOpen: boolean): Content =>
    places.length > 0 &&
    markup`<details${isOpen && markup` open`}><summary>${title}</summary><pre tabindex="0">${placeLines(places).join('\n')}</pre></details>`;
  return markup`<p class="${changed.missed.length > 0 ? 'bad' : 'good'}">${sinceText(changed)}</p>
${list('Changed lines that did not run', changed.missed, true)}
${list('Changed lines that cannot be traced: declarations, macros, jumps, and code that this build leaves out', changed.untraced, false)}`;
}

function fileRow({ file, lines, missed }: Coverage['files'][number]): Markup {
  const ran = lines - missed.length;
  return markup`<details class="file"><summary class="bar"><span>${file}</span><progress aria-hidden="true" max="${lines}" value="${ran}"></progress><span>${percent(ran, lines)} of ${figure(lines)}</span></summary>
<p class="dim">${missed.length > 0 ? `Not run: ${rangesOf(missed).join(', ')}` : 'Every line ran.'}</p></details>`;
}
