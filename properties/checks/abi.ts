import type { Outputs } from '../../src/case/observation.ts';
import type { RoutineName } from '../../src/case/routines/index.ts';
import type { Violation } from '../../src/property/property.ts';
import { count } from '../../src/support/words.ts';
import { ERROR_ROUTINE, parseHeader } from '../../src/targets/header.ts';

/** A linker defines these in every library, for that library alone. */
const LINKER_SYMBOLS = new Set([
  '_init',
  '_fini',
  '_end',
  '_edata',
  '__bss_start',
  '__bss_start__',
  '__bss_end__',
  '_bss_end__',
  '__end__',
]);

const MOST_NAMES_SHOWN = 60;

/** The declared routines that are exported neither with the suffix nor without it. */
export function missingRoutines(outputs: Outputs): string[] {
  const exported = new Set(namesIn(outputs, 'exports'));
  return parseHeader(outputs.text('header'))
    .routines.filter(({ name, symbol }) => !exported.has(symbol) && !exported.has(name) && !ERROR_ROUTINE.test(name))
    .map(({ name }) => name);
}

export function unsuffixedRoutines(outputs: Outputs): string[] {
  const suffix = outputs.text('suffix');
  return namesIn(outputs, 'exports').filter((name) => isPublic(name) && !name.endsWith(suffix));
}

/** Internal symbols count: the loader does not know that they are internal. */
export function collidingSymbols(outputs: Outputs): string[] {
  if (outputs.value('otherExports') === null) return [];
  const others = new Set(namesIn(outputs, 'otherExports'));
  return namesIn(outputs, 'exports').filter((name) => others.has(name));
}

/** One violation for all the names, laid on the first public routine among them. */
export function checkNone(
  names: readonly string[],
  kind: 'exported' | 'not-bare',
  expected: string,
  fault: string,
): Violation | undefined {
  if (names.length === 0) return undefined;
  const shown = names.slice(0, MOST_NAMES_SHOWN).join(', ') + (names.length > MOST_NAMES_SHOWN ? ', …' : '');
  const observed = `${count(names.length, 'name is', 'names are')} ${fault}: ${shown}`;
  const first = names.find(isPublic);
  return { expected, observed, demand: { kind, symbols: names }, ...(first && { routine: routineCalled(first) }) };
}

/** A later release may declare routines that our table lacks. Such a name is only ever printed. */
function routineCalled(name: string): RoutineName {
  return name.slice('SCOTCH_'.length) as RoutineName;
}

function isPublic(name: string): boolean {
  return /^SCOTCH_[a-z]/.test(name);
}

/** The two widths share the error routines by design. */
function namesIn(outputs: Outputs, fact: 'exports' | 'otherExports'): string[] {
  const names = outputs.text(fact).match(/\S+/g) ?? [];
  return names.filter((name) => !LINKER_SYMBOLS.has(name) && !ERROR_ROUTINE.test(name));
}
