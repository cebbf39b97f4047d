import { type Outputs, type SymbolAssertion, symbolsText, type Violation } from '../../src/property/index.ts';
import { ERROR_ROUTINE, parseHeader } from '../abi/parse-header.ts';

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

/** A violation for each name, so that a known one cannot hide a new one. */
export function checkNone(
  names: readonly string[],
  kind: SymbolAssertion['kind'],
  expected: string,
  fault: string,
  file?: string,
): Violation | undefined {
  const [first, ...others] = names.map(
    (name): Violation => ({
      expected,
      observed: symbolsText([name], fault),
      facts: { output: 'exports', ...(kind === 'not-bare' ? { observed: name } : { expected: name }) },
      symbol: { name, fault },
      assertion: { kind, symbols: [name], ...(file && { file }) },
    }),
  );
  return first && { ...first, others };
}

function isPublic(name: string): boolean {
  return /^SCOTCH_[a-z]/.test(name);
}

/** The two widths share the error routines by design. */
function namesIn(outputs: Outputs, fact: 'exports' | 'otherExports'): string[] {
  const names = outputs.text(fact).match(/\S+/g) ?? [];
  return names.filter((name) => !LINKER_SYMBOLS.has(name) && !ERROR_ROUTINE.test(name));
}
