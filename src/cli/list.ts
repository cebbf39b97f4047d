import { catalogue } from '../../properties/index.ts';
import { uncalledRoutines } from '../../properties/uncalled.ts';
import { COMMON_CLAUSES } from '../model/common-clauses.ts';
import type { Basis } from '../model/failure.ts';
import { cName } from '../model/routines/index.ts';
import { selectProperties } from '../property/select.ts';
import { colorsFor, padColumns } from '../render/style.ts';
import { routineParagraphs } from '../render/text/routine-list.ts';
import { paragraphs } from '../render/text/run.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { print } from './print.ts';

const colors = colorsFor(process.stdout);

export function listRoutines(): ExitStatus {
  print(paragraphs(routineParagraphs()).trimStart());
  return EXIT.clean;
}

export function listCommand({ only = [] }: { readonly only?: readonly string[] }): ExitStatus {
  const selected = selectProperties(catalogue, only);
  const properties = selected.map(({ id, routine, summary, clauses }) => [
    `${colors.bold(id)}  ${colors.dim(cName(routine))}`,
    `  ${summary}`,
    ...clauseLines(clauses),
  ]);
  const defects = loadKnownDefects(catalogue)
    .filter(({ cases }) => cases.some(({ property }) => selected.includes(property)))
    .flatMap(({ record: { name, summary, releases } }) => [
      `  ${name}  ${colors.dim(releases.fixedIn ? `fixed in ${releases.fixedIn}` : 'open')}`,
      `    ${summary}`,
    ]);
  const common = [colors.bold('Every property'), ...clauseLines(Object.entries(COMMON_CLAUSES))];
  print(
    paragraphs([
      ...properties,
      common,
      only.length === 0 ? uncalledLines() : [],
      defects.length > 0 ? [colors.bold('Known defects'), ...defects] : [],
    ]).trimStart(),
  );
  return EXIT.clean;
}

function uncalledLines(): string[] {
  const rows = padColumns(Object.entries(uncalledRoutines));
  return [
    colors.bold('Routines that no property calls'),
    ...rows.map(([name, reason]) => `  ${name}  ${reason!.trimEnd()}`),
  ];
}

function clauseLines(clauses: readonly (readonly [string, { basis: Basis; promise: string }])[]): string[] {
  const rows = padColumns(clauses.map(([name, { basis, promise }]) => [name, basis, promise]));
  return rows.map(([name, basis, promise]) => `    ${name}  ${colors.dim(basis)}  ${promise!.trimEnd()}`);
}
