import { COMMON_CLAUSES } from '../../model/common-clauses.ts';
import type { DefectRecord } from '../../model/defect.ts';
import type { Basis } from '../../model/failure.ts';
import { cName } from '../../model/routines/index.ts';
import { sectionOfClause } from '../../property/citation.ts';
import type { Property } from '../../property/property.ts';
import { type Colors, padColumns } from '../style.ts';
import { paragraphs } from './parts.ts';

/** `uncalled` gives, for each routine that no property calls, the reason. */
export function listText(
  { properties, defects }: { properties: readonly Property[]; defects: readonly DefectRecord[] },
  uncalled: Readonly<Record<string, string>> | undefined,
  colors: Colors,
): string {
  const clauseLines = (
    clauses: readonly (readonly [string, { basis: Basis; promise: string; section?: string | undefined }])[],
  ) =>
    padColumns(clauses.map(([name, { basis }]) => [name, basis])).map(([name, basis], at) => {
      const { promise, section } = clauses[at]![1];
      return `    ${name}  ${colors.dim(basis)}  ${promise}${section ? colors.dim(` (${section})`) : ''}`;
    });
  const section = (title: string, lines: readonly string[]) => (lines.length > 0 ? [colors.bold(title), ...lines] : []);
  const defectLines = defects.flatMap(({ name, summary, exposure, releases }) => [
    `  ${name}  ${colors.dim(releases.fixedIn ? `fixed in ${releases.fixedIn}` : 'open')}  ${exposure ?? ''}`,
    `    ${summary}`,
  ]);
  const uncalledLines = padColumns(Object.entries(uncalled ?? {})).map(
    ([name, reason]) => `  ${name}  ${reason!.trimEnd()}`,
  );
  return paragraphs([
    ...properties.map((property) => [
      `${colors.bold(property.id)}  ${colors.dim(cName(property.routine))}`,
      `  ${property.summary}`,
      ...clauseLines(
        property.clauses.map(([name, clause]) => [name, { ...clause, section: sectionOfClause(property, clause) }]),
      ),
    ]),
    section('Every property', clauseLines(Object.entries(COMMON_CLAUSES))),
    section('Routines that no property calls', uncalledLines),
    section('Known defects', defectLines),
  ]).trimStart();
}
