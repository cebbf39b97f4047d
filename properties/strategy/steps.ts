import { type Call, type Clause, call } from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';

export const PARSERS = {
  mapping: 'stratGraphMap',
  bipartition: 'stratGraphBipart',
  overlap: 'stratGraphPartOvl',
  ordering: 'stratGraphOrder',
} as const;

export type ParsedFamily = keyof typeof PARSERS;

export function parseStrategy(family: ParsedFamily, source: string, strategy = 'strategy'): Call[] {
  return [call('stratInit', { strategy }), call(PARSERS[family], { strategy, source })];
}

/** Saves `strategy` and parses the text as `copy`. The program ends there if the text is refused. */
export function copyThroughText(family: ParsedFamily): Call[] {
  return [
    call('stratSave', { file: 'saved' }, { optional: true }),
    call('stratInit', { strategy: 'copy' }),
    call(PARSERS[family], { strategy: 'copy', source: { initial: 'saved' } }, { result: 'reparsed', stopUnless: 0 }),
    call('stratSave', { strategy: 'copy', file: 'savedAgain' }),
  ];
}

/** What `copyThroughText` must show. */
export const savingClauses: Record<string, Clause<unknown>> = {
  'saved-text-parses': {
    basis: 'implied',
    promise: 'A saved strategy is a strategy string.',
    routine: 'stratSave',
    check: (_inputs, outputs) =>
      outputs.number('reparsed') === 0
        ? undefined
        : {
            expected: 'the saved text parses',
            observed: `${outputs.text('saved').slice(0, 200)} is refused`,
            facts: { output: 'reparsed', expected: 0, observed: outputs.number('reparsed') },
          },
  },
  'saved-text-is-stable': {
    basis: 'implied',
    promise: 'Parsing a saved strategy and saving it again gives the same text.',
    routine: 'stratSave',
    check: (_inputs, outputs) =>
      outputs.number('reparsed') === 0
        ? checkEqual('the second text', outputs.text('savedAgain'), outputs.text('saved'))
        : undefined,
  },
};

/** For a program that runs `copy` from the same random state, with the prefix `copy`. */
export function copyAgrees(output: string): Clause<unknown> {
  return {
    basis: 'implied',
    promise: 'A strategy that was saved and parsed again gives the same result.',
    routine: 'stratSave',
    check: (_inputs, outputs) =>
      outputs.number('reparsed') === 0
        ? checkEqual(`the copy's ${output}`, outputs.array(`copy.${output}`), outputs.array(output))
        : undefined,
  };
}
