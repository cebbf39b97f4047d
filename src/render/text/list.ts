import { COMMON_CLAUSES } from '../../model/common-clauses.ts';
import type { DefectRecord } from '../../model/defect.ts';
import type { Basis } from '../../model/failure.ts';
import { cName } from '../../model/routines/index.ts';
import type { Property } from '../../property/property.ts';
import { type Colors, padColumns } from '../style.ts';
import { paragraphs } from './run.ts';

/** `uncalled` gives, for each routine that no property calls, the reason. */
export function listText(
  { properties, defects }: { properties: readonly Property[]; defects: readonly DefectRecord[] },
  uncalled: Readonly<Record<string, string>> | undefined,
  colors: Colors,
): string {
  const clauseLines = (clauses: readonly (readonly [string, { basis: Basis; promise: string }])[]) =>
    padColumns(clauses.map(([name, { basis, promise }]) => [name, basis, promise])).map(
      ([name, basis, promise]) => `    ${name}  ${colors.dim(basis)}  ${promise!.trimEnd()}`,
    );
  const section = (title: string, lines: readonly string[]) => (lines.length > 0 ? [colors.bold(title), ...lines] : []);
  const defectLines = defects.flatMap(({ name, summary, releases }) => [
    `  ${name}  ${colors.dim(releases.fixedIn ? `fixed in ${releases.fixedIn}` : 'open')}`,
    `    ${summary}`,
  ]);
  const uncalledLines = padColumns(Object.entries(uncalled ?? {})).map(
    ([name, reason]) => `  ${name}  ${reason!.trimEnd()}`,
  );
  return paragraphs([
    ...properties.map(({ id, routine, summary, clauses }) => [
      `${colors.bold(id)}  ${colors.dim(cName(routine))}`,
      `  ${summary}`,
      ...clauseLines(clauses),
    ]),
    section('Every property', clauseLines(Object.entries(COMMON_CLAUSES))),
    section('Routines that no property calls', uncalledLines),
    section('Known defects', defectLines),
  ]).trimStart();
}
