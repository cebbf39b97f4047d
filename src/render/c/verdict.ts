import type { CaseInputs } from '../../inputs/record.ts';
import type { Assertion } from '../../model/assertion.ts';
import type { Loss } from '../../model/comparison.ts';
import { withoutRank } from '../../model/distribution.ts';
import type { Facts, Violation } from '../../model/failure.ts';
import { Outputs, type Value } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import { cName } from '../../model/routines/index.ts';
import { inC, statusesLost, wrapperIn } from '../../model/wrapping.ts';
import type { Clause, Property } from '../../property/property.ts';
import { type Condition, failingConditions, rankOf } from './failing-outputs.ts';
import type { Form } from './form.ts';
import { cNumber, cNumbers, cString } from './text.ts';
import type { Variables } from './variables.ts';

const MOST_HINTS = 20;

/** What a C program is made from. `outputs` are those of a run that broke the clause. */
export interface Shown {
  readonly property: Property;
  readonly inputs: CaseInputs;
  readonly clause: string;
  /** For a loss: the statements that take the place of the clauses. */
  readonly judge?: (variables: Variables) => string[];
  readonly outputs: Readonly<Record<string, Value>>;
}

/** The parts of a finding that a C program shows. */
export interface ShownFinding extends Shown {
  readonly seed: string;
  readonly routine: string;
  readonly symptom: string;
  readonly expected?: string | undefined;
  readonly observed?: string | undefined;
  readonly loss?: Loss | undefined;
  readonly intermittent?: object | undefined;
  readonly defect?: { readonly erratic?: true | undefined } | undefined;
}

/** The prefix of the outputs that C gives, where those of a Fortran wrapper are compared with them. */
export const IN_C = 'inC';

/** The calls that show a finding. Those of a wrapper are made in C if the fault is C's. */
export function programOf({ property, inputs, routine }: ShownFinding): Program {
  const program = property.program(inputs);
  const wrapper = wrapperIn(program);
  return wrapper && cName(wrapper) !== routine ? inC(program) : program;
}

/** The statements that require each output to be what C gave. */
export function sameAsInC(program: Program, variables: Variables, form: Form): string[] {
  const lost = statusesLost(program);
  return [...variables.outputs.keys()]
    .filter((output) => variables.outputs.has(`${IN_C}.${output}`) && !lost.includes(withoutRank(output)))
    .map(
      (output) =>
        `require(!(${unlike(output, `${IN_C}.${output}`, variables, form)}), ${cString(`${output} is not what C gives`)});`,
    );
}

function unlike(output: string, other: string, variables: Variables, form: Form): string {
  const left = variables.output(output);
  const right = variables.output(other);
  if (left.kind === 'text') return `!sameText(${left.name}, ${right.name})`;
  return left.kind === 'array'
    ? `!${form.same(left, right)}`
    : `${variables.number(output)} != ${variables.number(other)}`;
}

/** The statements that judge the outputs by the broken clause. The guarded form adds each clause that has an assertion. */
export function cVerdict(shown: Shown, variables: Variables, form: Form): string[] {
  const { property, inputs, judge } = shown;
  if (judge) return judge(variables);
  return property.clauses.flatMap(([name, clause]) => {
    if (name !== shown.clause && form.name === 'plain') return [];
    const assertion = clause.assertion?.(inputs);
    const condition = assertion && assertionInC(assertion, variables);
    if (condition) return [`require(${condition}, ${cString(`not so: ${clause.promise}`)});`];
    return name === shown.clause ? brokenClause(shown, clause, variables, form) : [];
  });
}

function brokenClause(
  { inputs, outputs }: Shown,
  clause: Clause<CaseInputs>,
  variables: Variables,
  form: Form,
): string[] {
  const violation = clause.check(inputs, new Outputs(outputs));
  if (!violation) throw new Error('these outputs do not break the clause');
  const message = cString(`expected: ${violation.expected}`);
  if (violation.assertion) return [`require(${assertionInC(violation.assertion, variables)}, ${message});`];
  const tests = conditionsOf((seen) => clause.check(inputs, seen), violation, outputs).flatMap((condition) => {
    const test = conditionInC(condition, variables, form, clause);
    const rank = rankOf('place' in condition ? condition.place.output : condition.output);
    return test === undefined ? [] : [rank === undefined ? test : `onRank(${rank}, ${test})`];
  });
  return [`int broken = ${tests.join('\n    && ') || '1'};`, `require(!broken, ${message});`];
}

/** Where no value makes the whole clause pass, one that gets it past this violation is enough. */
function conditionsOf(
  check: (seen: Outputs) => Violation | undefined,
  { facts }: Violation,
  outputs: Shown['outputs'],
) {
  const hints = expectedNumbers(facts);
  const ofClause = failingConditions((seen) => check(seen) !== undefined, outputs, hints);
  if (ofClause.some(({ kind }) => kind !== 'is') || facts?.output === undefined) return ofClause;
  const isSame = (other: Facts = {}) => other.output === facts.output && other.index === facts.index;
  const ofViolation = failingConditions((seen) => isSame(check(seen)?.facts), outputs, hints);
  return ofViolation.some(({ kind }) => kind === 'outside') ? ofViolation : ofClause;
}

/** The numbers that would have met the clause, as far as the facts give them. An expected text is a file's content. */
function expectedNumbers({ expected, min, max }: Facts = {}): number[] {
  const values = typeof expected === 'string' ? (expected.match(/-?\d+/g) ?? []).map(Number) : expected;
  const numbers = [min, max, values].flat().filter((value): value is number => Number.isInteger(value));
  return [...new Set(numbers)].slice(0, MOST_HINTS);
}

/** Undefined for an assertion on an output that this case leaves out. */
function assertionInC(assertion: Assertion, variables: Variables): string | undefined {
  if ('symbols' in assertion) {
    const find = (symbol: string, suffix = '') => `dlsym(RTLD_DEFAULT, ${cString(symbol)}${suffix})`;
    const holds = (symbol: string) => {
      if (assertion.kind === 'recorded') return `isRecorded(${cString(assertion.file!)}, ${cString(symbol)})`;
      if (assertion.kind !== 'exported') return `!(*SUFFIX && ${find(symbol)})`;
      const end = symbol.startsWith('scotchf') ? ' "_"' : '';
      return `(${find(symbol, ` SUFFIX${end}`)} || ${find(symbol, end)})`;
    };
    return assertion.symbols.map(holds).join('\n    && ');
  }
  const named = [assertion.of, 'undoes' in assertion && assertion.undoes, 'below' in assertion && assertion.below];
  if (named.some((output) => typeof output === 'string' && !variables.outputs.has(output))) return undefined;
  const { name: array, length } = variables.output(assertion.of);
  switch (assertion.kind) {
    case 'range':
      return `allBetween(${array}, ${length}, ${assertion.min}, ${typeof assertion.below === 'string' ? `${variables.number(assertion.below)} - 1` : assertion.below - 1})`;
    case 'permutation':
      return `isPermutation(${array}, ${length}, ${assertion.base})`;
    case 'inverse':
      return `undoes(${array}, ${variables.output(assertion.undoes).name}, ${length}, ${assertion.base})`;
    case 'differ':
      return assertion.across.length > 0
        ? `differAcross(${array}, ${assertion.across.length}, (long[]){${cNumbers(assertion.across.flat())}})`
        : '1';
  }
}

/** Undefined for a condition on the build, such as its header, since the program is compiled against that build. */
function conditionInC(
  condition: Condition,
  variables: Variables,
  form: Form,
  { symptom }: Clause<CaseInputs>,
): string | undefined {
  if (condition.kind === 'unlike') return unlike(condition.output, condition.other, variables, form);
  const { output, cell, word } = condition.place;
  if (!variables.outputs.has(output)) return undefined;
  const variable = variables.output(output);
  const { name, kind, length } = variable;
  const whole = word === undefined ? variables.number(output) : `wordOf(${name}, ${word})`;
  const number = cell === undefined ? whole : variables.cell(variable, cell);
  if (condition.kind === 'outside')
    return condition.min === condition.max
      ? `${number} != ${condition.min}`
      : `(${number} < ${condition.min} || ${number} > ${condition.max})`;
  const { value } = condition;
  // A compiler warns of testing the address of a declared array.
  const isAllocated = variable.isDeclared ? '1' : name;
  if (kind === 'text') return `sameText(${name}, ${value === null ? 'NULL' : cString(String(value))})`;
  if (Array.isArray(value)) return `${isAllocated} && ${length} == ${value.length}`;
  if (kind === 'array' && cell === undefined) return `!${isAllocated}`;
  // How much leaks depends on the allocator.
  if (symptom === 'leak' && value !== 0) return `${number} > 0`;
  // JSON has null for what is not a number.
  if (value === null || Number.isNaN(value)) return `!isfinite((double)${number})`;
  return Number.isSafeInteger(value)
    ? `${number} == ${value}`
    : `(double)${number} == (double)${cNumber(value as number)}`;
}
