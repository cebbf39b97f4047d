import {
  call,
  choiceInput,
  defineProperty,
  numberInput,
  quoted,
  strategyText,
  strategyTreeInput,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { alsoSuspecting } from '../checks/suspicion.ts';
import { wronglyAccepted } from '../checks/violations.ts';
import { copyThroughText, PARSERS, type ParsedFamily, parseStrategy, savingClauses } from './steps.ts';

/** Typing slips, each of which makes any string malformed. Each is applied at a place that matches its pattern. */
const SLIPS = {
  'stray character': [/(?:)/g, '#'],
  'stray closing bracket': [/(?:)/g, ')'],
  'unclosed parenthesis': [/(?:)/g, '('],
  'unclosed brace': [/(?:)/g, '{'],
  'lost bracket': [/[{}();?]/g, ''],
  'cut short': [/(?<=[{(/])/g, '\0'],
  'unknown method': [/^|$|(?<=[?:]|(?:sep|low|asc|bnd|org|strat|ole|ose|cpr|unc)=)/g, 'y'],
  'unknown parameter': [/(?<=\{)|(?<=,)/g, 'nosuch=1,'],
  'unknown variable': [/(?<=\/)/g, 'nosuch>1&'],
  'unknown letter': [/(?<=(?:job|map|poli)=)./g, 'y'],
  'word for a number': [/(?<==)[\d.]+/g, 'many'],
} as const satisfies Record<string, readonly [RegExp, string]>;

type Slip = keyof typeof SLIPS;

/** A crash is among these, since the same strings are parsed without a slip in other properties. */
const ABOUT_SLIPS = ['malformed-is-refused', 'refusal-leaves-no-trace', 'no-crash', 'terminates'];

export const parsingProperties = (Object.keys(PARSERS) as ParsedFamily[]).map((family) =>
  defineProperty({
    id: `strategy/${family}-syntax`,
    summary: `Each ${family} string of the manual's grammar parses, and is refused once a slip makes it malformed.`,
    routine: PARSERS[family],
    exposure: (_, { clause }) => (ABOUT_SLIPS.includes(clause) ? 'bad-input' : undefined),
    runs: 300,
    inputs: {
      strategy: strategyTreeInput(family, 60),
      slip: choiceInput(Object.keys(SLIPS) as Slip[]),
      place: numberInput(0, 500),
    },
    shown: {
      place: null,
      malformed: ({ strategy, slip, place }) => quoted(malformed(strategyText(strategy), slip, place)),
    },
    calls({ strategy, slip, place }) {
      const source = strategyText(strategy);
      return [
        ...parseStrategy(family, source),
        call('stratSave', { file: 'savedFirst' }, { optional: true }),
        call(PARSERS[family], { source: malformed(source, slip, place) }, { result: 'refusal' }),
        call(PARSERS[family], { source }),
        ...copyThroughText(family),
      ];
    },
    clauses: {
      'malformed-is-refused': {
        basis: 'documented',
        promise: 'A malformed string gives a status other than 0.',
        check: ({ strategy, slip, place }, outputs) =>
          outputs.number('refusal') === 0
            ? wronglyAccepted('refusal', malformed(strategyText(strategy), slip, place))
            : undefined,
      },
      'refusal-leaves-no-trace': {
        basis: 'implied',
        promise: 'After a refusal, the same object and a sound string give the same strategy as before.',
        check: (_inputs, outputs) => checkEqual('the saved text', outputs.text('saved'), outputs.text('savedFirst')),
      },
      ...alsoSuspecting(PARSERS[family], savingClauses),
    },
  }),
);

/** Where in the string the slip is made. If its pattern is nowhere, a stray character goes at the end. */
export function slipAt(source: string, slip: Slip, place: number) {
  const [pattern, replacement] = SLIPS[slip];
  const places = [...source.matchAll(pattern)];
  const match = places[place % places.length];
  return match
    ? { from: match.index, to: match.index + match[0].length, replacement }
    : { from: source.length, to: source.length, replacement: '#' };
}

function malformed(source: string, slip: Slip, place: number): string {
  const { from, to, replacement } = slipAt(source, slip, place);
  return (source.slice(0, from) + replacement + source.slice(to)).split('\0')[0]!;
}
