import { withoutTwins } from '../../model/defect.ts';
import type { DefectList, ListedDefect } from '../../model/defect-list.ts';
import { EXPOSURE_MEANINGS } from '../../model/exposure.ts';
import { groupedBy } from '../../support/grouped.ts';
import { count } from '../../support/words.ts';
import { wrapped } from '../../support/wrap.ts';
import { type Colors, inertLine } from '../style.ts';
import { harmTable } from './harm-table.ts';
import { paragraphs, remarks } from './parts.ts';

const INDENT = ' '.repeat(4);

/** The defects under their exposures, and counts. A twin is named beside its other half. */
export function defectListText(list: DefectList, colors: Colors, columns = Number.POSITIVE_INFINITY): string {
  const distinct = withoutTwins(list.defects, (defect) => defect);
  const entry = (defect: ListedDefect) => [
    `  ${colors.bold(defect.name)}  ${inertLine(factsOf(defect, list).join(', '))}`,
    ...wrapped(defect.summary, Math.min(columns, 1000) - INDENT.length).map((line) => colors.dim(INDENT + line)),
  ];
  const groups = groupedBy(distinct, ({ exposure }) => `${exposure}`).map((alike) => {
    const { exposure = 'ordinary' } = alike[0]!;
    return [
      `${colors.bold(colors.yellow(exposure.toUpperCase()))} ${EXPOSURE_MEANINGS[exposure]}`,
      ...alike.flatMap(entry),
    ];
  });
  return paragraphs([...groups, harmTable(distinct, colors), remarks(list, colors), [total(distinct)]]).trimStart();
}

/** Such as `7.0.3 to 7.0.10, 32-bit`. */
export function releasesText({ releases: { failing }, binding, width }: ListedDefect): string {
  const span = [...new Set([failing[0], failing.at(-1)])].join(' to ');
  return `${binding ? `${binding} ` : ''}${span}${width ? `, ${width}-bit` : ''}`;
}

function factsOf(defect: ListedDefect, { defects }: DefectList): string[] {
  const { name, routine, symptom, releases, targets, mend, twinOf, build } = defect;
  const twins = [...(twinOf ? [twinOf] : []), ...defects.filter((one) => one.twinOf === name).map((one) => one.name)];
  return [
    routine,
    symptom,
    targets ? `on ${targets.join(' ')}` : releasesText(defect),
    ...(build ? [`${build} builds`] : []),
    ...(releases.fixedIn ? [`fixed in ${releases.fixedIn}`] : []),
    ...(mend ? ['has a mend'] : []),
    ...(twins.length > 0 ? [`the same as ${twins.join(' and ')}`] : []),
  ];
}

function total(distinct: readonly ListedDefect[]): string {
  if (distinct.length === 0) return 'No known defect matches.';
  const errata = distinct.filter(({ exposure }) => exposure === 'manual').length;
  const mended = distinct.filter(({ mend }) => mend).length;
  const kinds = `${count(distinct.length - errata, 'defect')} and ${count(errata, 'erratum', 'errata')} in the manual`;
  return `${kinds}, ${mended} with a mend. "replay NAME" shows one, and "patch NAME" prints its mend.`;
}
