import {
  type ChangedDefect,
  type Comparison,
  changeText,
  type GroupRatio,
  intervalText,
} from '../../model/comparison.ts';
import { comparedFigure, MEASURES, type Measure, thresholdFor } from '../../model/measure.ts';
import { groupedBy } from '../../support/grouped.ts';
import { count } from '../../support/words.ts';
import { comparisonSentence, defectText, identicalText, leaningOf } from '../comparison.ts';
import { type Content, type Markup, markup } from './markup.ts';
import { type Dot, FAMILY_HUES, ratioPlots } from './plot.ts';

/** For each routine, a table of ratios by family, and plots of every case. */
export function comparisonPart(comparison: Comparison): Markup {
  const { baseline, target, ratios, instances, fixes, bringsIn } = comparison;
  const families = [...new Set(instances.map(({ family }) => family))].sort();
  const legend = families.map(
    (family, at) =>
      markup`<span><svg class="plot key" viewBox="0 0 10 10" aria-hidden="true"><circle class="family${at % FAMILY_HUES}" cx="5" cy="5" r="4"/></svg> ${family}</span>`,
  );
  return markup`<h3>${target} against the baseline ${baseline}</h3><p>${comparisonSentence(comparison)}</p>
${defectList('Brings in', bringsIn)}${defectList('Fixes', fixes)}
<p class="dim">Each figure is the change from baseline to target, with its 95% interval. Less is better. In a plot, each dot is one case, and the dashed line is the threshold.</p>
<p class="legend">${legend}</p>
${groupedBy(ratios, ({ property }) => property).map((alike) => routinePart(alike, comparison, families))}`;
}

function defectList(title: string, defects: readonly ChangedDefect[]): Content {
  const items = defects.map((one) => markup`<li><b>${one.defect}</b> ${defectText(one)}</li>`);
  return (
    defects.length > 0 &&
    markup`<details${defects.length <= 10 && markup` open`}><summary>${title} ${count(defects.length, 'known defect')}</summary><ul>${items}</ul></details>`
  );
}

function routinePart(ratios: readonly GroupRatio[], comparison: Comparison, families: readonly string[]): Markup {
  const { property, routine } = ratios[0]!;
  const { thresholds } = comparison;
  const instances = comparison.instances.filter((one) => one.property === property);
  const areIdentical = instances.every(({ identical }) => identical);
  const measures = [...new Set(ratios.map(({ measure }) => measure))].filter(
    (measure) => !areIdentical || MEASURES[measure].kind !== 'quality',
  );
  const cell = (ratio: GroupRatio | undefined) => {
    const leaning = ratio && leaningOf(ratio, thresholds);
    const text = ratio && markup`${changeText(ratio.ratio)} <small>${ratio.cases > 2 && intervalText(ratio)}</small>`;
    return leaning
      ? markup`<td class="${leaning === 'worse' ? 'bad' : 'good'}"><b>${text}</b></td>`
      : markup`<td>${text}</td>`;
  };
  const rows = groupedBy(ratios, ({ family }) => String(family)).map(
    (group) =>
      markup`<tr><th scope="row">${group[0]!.family ?? 'all graphs'}</th><td>${group[0]!.cases}</td>${measures.map((measure) => cell(group.find((one) => one.measure === measure)))}</tr>\n`,
  );
  const dotsOf = (measure: Measure) =>
    instances.flatMap(({ baseline, target, family, vertices, choices }): Dot[] => {
      const ratio = comparedFigure(target, measure) / comparedFigure(baseline, measure);
      const about = [
        family,
        count(vertices, 'vertex', 'vertices'),
        ...Object.entries(choices).map((one) => one.join(' ')),
      ];
      return ratio > 0
        ? [{ ratio, vertices, family: families.indexOf(family), title: `${changeText(ratio)}: ${about.join(', ')}` }]
        : [];
    });
  const plots = measures.map((measure) => {
    const { name } = MEASURES[measure];
    return markup`<div><h4>${name}</h4>${ratioPlots(dotsOf(measure), 1 + thresholdFor(measure, thresholds), name)}</div>`;
  });
  const isOpen = !areIdentical || ratios.some((one) => one.family === undefined && leaningOf(one, thresholds));
  return markup`<details class="compared"${isOpen && markup` open`}><summary><b>${routine}</b> <span class="dim">${property} · outputs ${identicalText(instances)}</span></summary>
<div class="scroll" tabindex="0"><table class="plain"><thead><tr><th>Graphs</th><th>Cases</th>${measures.map((measure) => markup`<th>${MEASURES[measure].name}</th>`)}</tr></thead><tbody>${rows}</tbody></table></div>
<div class="plots">${plots}</div></details>\n`;
}
