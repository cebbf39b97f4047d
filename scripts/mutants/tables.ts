import { type Mutant, nameOf } from './draw.ts';
import { type Harm, KINDS } from './harm.ts';
import type { Score } from './score.ts';

/** A harmful mutant. A stage that was not run leaves its field out. */
export interface Row {
  readonly mutant: Mutant;
  readonly harm: Harm;
  readonly tests?: { readonly failing: string | undefined };
  readonly score?: Score;
}

export function mutantLine({ mutant, harm, tests, score }: Row): string {
  const { family } = harm;
  const caught = score?.caught;
  return [
    `${nameOf(mutant)}  ${mutant.token} to ${mutant.replacement}`,
    harm.kind === 'worse'
      ? `${family} ${harm.measure} +${(100 * (harm.ratio - 1)).toFixed(1)}%`
      : `${harm.kind} in ${family}`,
    ...(tests ? [tests.failing ? `fails ${tests.failing}` : "passes Scotch's tests"] : []),
    ...(score ? [caught ? `caught by ${caught.command}: ${caught.property} ${caught.clause}` : 'MISSED'] : []),
    ...(score?.troubles ?? []),
  ].join('; ');
}

export function scoresTable(rows: readonly Row[]): string {
  const columns: (readonly [string, (row: Row) => unknown])[] = [['Mutants', () => true]];
  if (rows.some(({ score }) => score)) columns.push(['scotch-check catches', ({ score }) => score?.caught]);
  if (rows.some(({ tests }) => tests)) columns.push(["Scotch's tests catch", ({ tests }) => tests?.failing]);
  const counts = (some: readonly Row[]) => columns.map(([, isCounted]) => some.filter(isCounted).length);
  return [
    ['Harm', ...columns.map(([heading]) => heading)],
    ['---', ...columns.map(() => '--:')],
    ...KINDS.map((kind) => [kind, ...counts(rows.filter(({ harm }) => harm.kind === kind))]),
    ['all', ...counts(rows)],
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
