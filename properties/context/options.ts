import {
  type Call,
  call,
  choiceInput,
  defineProperty,
  type Outputs,
  recordInput,
  stepsInput,
  type Violation,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';

const DETERMINISTIC = 0;
const FIXED_SEED = 1;
const OPTIONS = [DETERMINISTIC, FIXED_SEED];
const NAMES = ['deterministic', 'fixedSeed'];

/** What `contextOptionParse` takes, by option and value. */
const LETTERS = ['ud', 'rf'];

/** No release has an option of this number. */
const BEYOND = 1000;

interface Setting {
  readonly option: number;
  readonly value: number;
  /** With a text, the setting is parsed, and `_` stands for its letter. */
  readonly text: string | null;
}

const settingInput = recordInput<Setting>({
  option: choiceInput<number>([...OPTIONS, ...OPTIONS, ...OPTIONS, -1, BEYOND]),
  value: choiceInput<number>([0, 1]),
  text: choiceInput<string | null>([null, null, null, null, '_', ' _ ', '_,_', '_ , _', '__'], () => 'parsed'),
});

type Inputs = { readonly settings: readonly Setting[] };

// Not promised: the initial values, which are build options, or anything of values other than 0 and 1.
export const contextOptions = defineProperty({
  id: 'context/options',
  summary: 'Options read back as they were set, in any order, and in their own context only.',
  routine: 'contextOptionSetNum',
  exposure: (_, { clause }) => (clause === 'unknown-option' ? 'bad-input' : undefined),
  runs: 400,
  inputs: { settings: stepsInput(settingInput, 6, (setting) => showSetting(setting)) },
  calls: ({ settings }) => [
    call('contextInit', { context: 'bystander' }),
    call('contextInit'),
    ...readOptions('0'),
    ...settings.flatMap((setting, at) => [apply(setting, `${at + 1}.status`), ...readOptions(`${at + 1}`)]),
    call('contextOptionGetNum', { option: -1 }, { result: 'below' }),
    call('contextOptionGetNum', { option: BEYOND }, { result: 'beyond' }),
    ...readOptions('bystander', 'bystander'),
    call('contextInit', { context: 'fresh' }),
    ...readOptions('fresh', 'fresh'),
  ],
  clauses: {
    status: {
      basis: 'documented',
      promise: 'Setting an option returns 0, or 1 if there is no such option.',
      check: afterEach(({ option }, after) => is(after, 'status', OPTIONS.includes(option) ? 0 : 1)),
    },
    'reads-back': {
      basis: 'documented',
      promise: 'An option has the value that it was last given.',
      check: afterEach(({ option, value }, after) => (NAMES[option] ? is(after, NAMES[option], value) : undefined)),
    },
    'deterministic-fixes-seed': {
      basis: 'documented',
      promise: 'Asking for deterministic behaviour also fixes the seed.',
      check: afterEach((setting, after) => (asksDeterminism(setting) ? is(after, 'fixedSeed', 1) : undefined)),
    },
    'others-kept': {
      basis: 'implied',
      promise: 'Any other setting leaves the other options as they were.',
      check: afterEach((setting, after, before) => {
        const others = asksDeterminism(setting) ? [] : NAMES.filter((_, option) => option !== setting.option);
        return others.map((name) => is(after, name, before.number(name))).find(Boolean);
      }),
    },
    'own-context': {
      basis: 'documented',
      promise: 'An older context and a new one have the initial values, whatever was set in another.',
      check: (_, outputs) =>
        ['bystander', 'fresh']
          .flatMap((other) => NAMES.map((name) => is(outputs, `${other}.${name}`, outputs.number(`0.${name}`))))
          .find(Boolean),
    },
    'unknown-option': {
      basis: 'documented',
      promise: 'Reading an option that does not exist returns 1.',
      routine: 'contextOptionGetNum',
      check: (_, outputs) => is(outputs, 'below', 1) ?? is(outputs, 'beyond', 1),
    },
  },
});

function apply({ option, value, text }: Setting, result: string): Call {
  return text === null
    ? call('contextOptionSetNum', { option, value }, { result })
    : call('contextOptionParse', { source: text.replaceAll('_', LETTERS[option]?.[value] ?? 'z') }, { result });
}

function showSetting(setting: Setting): string {
  const { routine, args } = apply(setting, '');
  return `${routine}(${setting.text ? JSON.stringify(args.source) : `${NAMES[setting.option] ?? setting.option}, ${setting.value}`})`;
}

function readOptions(prefix: string, context = 'context'): Call[] {
  return OPTIONS.map((option) => call('contextOptionGetNum', { context, option, value: `${prefix}.${NAMES[option]}` }));
}

/** Each setting is judged against the options that were read before it, so that one fault breaks only one clause. */
function afterEach(check: (setting: Setting, after: Outputs, before: Outputs) => Violation | undefined) {
  return ({ settings }: Inputs, outputs: Outputs): Violation | undefined => {
    for (const [at, setting] of settings.entries()) {
      const violation = check(setting, outputs.under(`${at + 1}`), outputs.under(`${at}`));
      if (violation) return { ...violation, expected: `after step ${at + 1}, ${violation.expected}` };
    }
    return undefined;
  };
}

function asksDeterminism({ option, value }: Setting): boolean {
  return option === DETERMINISTIC && value === 1;
}

function is(outputs: Outputs, name: string, expected: number): Violation | undefined {
  return checkEqual(name, outputs.number(name), expected);
}
