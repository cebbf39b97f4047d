import type { Linkage } from '../../model/linkage.ts';
import { type Command, commandText } from './command.ts';
import type { ShownFinding } from './verdict.ts';

/** The lines of the comment that says what a program shows, and how to run it. */
export function headline(
  shown: ShownFinding,
  command: Command,
  linkage: Linkage | undefined,
  file = 'case.c',
): string[] {
  const { property, inputs, clause, routine, seed, expected, observed, intermittent } = shown;
  const where = linkage?.target
    ? `${linkage.target.id} (${linkage.target.spec})`
    : 'an installed Scotch without a suffix';
  return [
    `${routine} breaks ${property.id}: ${clause}. Written by scotch-check, from the seed ${seed}.`,
    ...property.input.describe(inputs),
    ...(expected ? [`expected    ${expected}`, `observed    ${observed}`] : []),
    ...(intermittent
      ? ['The failure is intermittent, so a faulty build will often exit 0 too. The replay repeats the case.']
      : []),
    `It exits 0 on a sound build, and 77 if it cannot run. Saved as ${file}, it runs on ${where} with:`,
    commandText(command),
  ];
}
