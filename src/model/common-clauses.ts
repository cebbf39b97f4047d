import { count } from '../support/words.ts';
import { deathText } from './death.ts';
import type { Basis, Facts, Failure, Symptom } from './failure.ts';
import { showCell } from './observation.ts';
import { cName } from './routines/index.ts';

const SHOWN_CHARACTERS = { raised: 400, value: 200 };

interface CommonClause {
  readonly symptom: Symptom;
  readonly basis: Basis;
  readonly promise: string;
  sentences(facts: Facts): readonly [expected: string, observed: string];
}

/** The clauses that every property has. */
export const COMMON_CLAUSES = {
  'no-crash': {
    symptom: 'crash',
    basis: 'implied',
    promise: 'A call with valid input does not end the process.',
    sentences: deathSentences,
  },
  terminates: {
    symptom: 'hang',
    basis: 'implied',
    promise: 'A call with valid input returns.',
    sentences: deathSentences,
  },
  succeeds: {
    symptom: 'error',
    basis: 'implied',
    promise: 'A call with valid input reports success.',
    sentences: statusSentences,
  },
  'within-bounds': {
    symptom: 'overrun',
    basis: 'documented',
    promise: 'Arrays of the stated sizes are enough.',
    sentences: (facts) => [`no write outside the ${count(facts.length!, 'cell')} of ${facts.output}`, writeText(facts)],
  },
  'inputs-unchanged': {
    symptom: 'wrong',
    basis: 'implied',
    promise: 'A call leaves its input arrays as they were.',
    sentences: (facts) => [`no write to ${facts.output}`, writeText(facts)],
  },
  'same-as-library': {
    symptom: 'wrong',
    basis: 'implied',
    promise: 'With the same seed, a binding gives what a direct call of its library gives.',
    sentences: differenceSentences,
  },
} as const satisfies Record<string, CommonClause>;

/** The failure of a common clause, before it is known which routine is at fault. */
export function commonFailure(clause: keyof typeof COMMON_CLAUSES, facts: Facts): Omit<Failure, 'routine'> {
  const { sentences, ...about } = COMMON_CLAUSES[clause];
  const [expected, observed] = sentences(facts);
  return { clause, ...about, expected, observed, facts };
}

function deathSentences(facts: Facts): [string, string] {
  const otherwise = facts.inAdapter ? 'in the adapter' : 'after the call';
  return ['the call returns', `${deathText(facts)} ${facts.call ? `in ${cName(facts.call)}` : otherwise}`];
}

function statusSentences({ call, status, raised, printed }: Facts): [string, string] {
  if (printed !== undefined) return ['success, with no error printed', `Scotch printed "${printed}"`];
  const outcome = raised === undefined ? `returned ${status}` : `raised ${raised.slice(0, SHOWN_CHARACTERS.raised)}`;
  return ['success', `${cName(call!)} ${outcome}`];
}

function writeText({ output, index, observed }: Facts): string {
  return `${output}[${index}] was set to ${observed}`;
}

function differenceSentences({ output, index, expected, observed }: Facts): [string, string] {
  if (index !== undefined)
    return [`${output}[${index}] is ${expected}, as in a direct call`, `it is ${showCell(observed as number)}`];
  const show = (value: unknown) => JSON.stringify(value).slice(0, SHOWN_CHARACTERS.value);
  return [`${output} is ${show(expected)}, as in a direct call`, `it is ${show(observed)}`];
}
