import { ranksOf } from '../../model/distribution.ts';
import type { Program } from '../../model/program.ts';
import { routines } from '../../model/routines/index.ts';
import type { Routine } from '../../model/routines/roles.ts';
import { cComment } from './text.ts';
import type { ShownFinding } from './verdict.ts';

/** The comment that says what a program shows, and how to run it. */
export function headline(
  { property, inputs, clause, routine, seed, expected, observed, intermittent }: ShownFinding,
  program: Program,
): string {
  return cComment([
    `${routine} breaks ${property.id}: ${clause}. Written by scotch-check, from the seed ${seed}.`,
    '',
    ...property.input.describe(inputs),
    ...(expected ? [`expected    ${expected}`, `observed    ${observed}`] : []),
    '',
    commandFor(program),
    ...(ranksOf(program) > 1 ? ['Where the ranks outnumber the cores, Open MPI also needs --oversubscribe.'] : []),
    'It exits 0 on a sound build, and 77 if it cannot run on this one.',
    ...(intermittent
      ? ['The failure is intermittent, so a faulty build will often exit 0 too. The replay repeats the case.']
      : []),
  ]);
}

function commandFor(program: Program): string {
  const ranks = ranksOf(program);
  const libraries = '-lscotch -lz -lm -ldl -pthread';
  if (ranks > 0) return `mpicc case.c -o case -lptscotch ${libraries} && mpirun -n ${ranks} ./case`;
  const layers = new Set(program.flatMap(({ routine }) => (routines[routine] as Routine).layer ?? []));
  return `cc case.c -o case ${[...layers].map((layer) => `-lscotchmetisv${layer.at(-1)} `).join('')}${libraries} && ./case`;
}
