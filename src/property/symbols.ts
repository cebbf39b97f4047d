import type { Failure } from '../model/failure.ts';
import { groupedBy } from '../support/grouped.ts';
import { count } from '../support/words.ts';

const MOST_NAMES_SHOWN = 60;

export function symbolsText(names: readonly string[], fault: string): string {
  const shown = names.slice(0, MOST_NAMES_SHOWN).join(', ') + (names.length > MOST_NAMES_SHOWN ? ', …' : '');
  return `${count(names.length, 'name is', 'names are')} ${fault}: ${shown}`;
}

/** The symbols of one case that break one clause in one way make one failure, which is attributed to the first of them. */
export function withSymbolsJoined<One extends { readonly failure: Failure }>(evidence: readonly One[]): One[] {
  const keyOf = (one: One) =>
    one.failure.symbol ? `${one.failure.clause} ${one.failure.symbol.fault}` : String(evidence.indexOf(one));
  return groupedBy(evidence, keyOf).map((alike) => {
    const first = alike[0]!;
    const { symbol, assertion } = first.failure;
    if (alike.length === 1 || !symbol || !assertion || !('symbols' in assertion)) return first;
    const symbols = alike.map(({ failure }) => failure.symbol!.name);
    const joined = { observed: symbolsText(symbols, symbol.fault), assertion: { ...assertion, symbols } };
    return { ...first, failure: { ...first.failure, ...joined } };
  });
}
