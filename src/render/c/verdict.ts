import type { Assertion } from '../../model/assertion.ts';
import { Outputs, type Value } from '../../model/observation.ts';
import type { CaseInputs, Clause, Property } from '../../property/property.ts';
import { type Fact, rankOf, witness } from './failing-outputs.ts';
import { cNumber, cNumbers, cString } from './text.ts';
import type { Variables } from './variables.ts';

/** What a C program is made from. `outputs` are those of a run that broke the clause. */
export interface Shown {
  readonly property: Property;
  readonly inputs: CaseInputs;
  readonly clause: string;
  readonly outputs: Readonly<Record<string, Value>>;
}

/** The statements that judge the outputs: every promise that has a form in C, and the broken clause in any case. */
export function cVerdict(shown: Shown, variables: Variables): string[] {
  const { property, inputs } = shown;
  return property.clauses.flatMap(([name, clause]) => {
    const assertion = clause.assertion?.(inputs);
    const condition = assertion && conditionOf(assertion, variables);
    if (condition) return [`require(${condition}, ${cString(`not so: ${clause.promise}`)});`];
    return name === shown.clause ? brokenClause(shown, clause, variables) : [];
  });
}

function brokenClause({ inputs, outputs }: Shown, clause: Clause<CaseInputs>, variables: Variables): string[] {
  const violation = clause.check(inputs, new Outputs(outputs));
  if (!violation) throw new Error('these outputs do not break the clause');
  const message = cString(`expected: ${violation.expected}`);
  if (violation.assertion) return [`require(${conditionOf(violation.assertion, variables)}, ${message});`];
  const hints = (violation.expected.match(/-?\d+/g) ?? []).slice(0, 20).map(Number);
  const facts = witness((seen) => clause.check(inputs, seen) !== undefined, outputs, hints);
  const conditions = facts.flatMap((fact) => {
    const [condition, rank] = [
      factInC(fact, variables, clause),
      rankOf('place' in fact ? fact.place.output : fact.output),
    ];
    return condition === undefined ? [] : [rank === undefined ? condition : `onRank(${rank}, ${condition})`];
  });
  return [`int broken = ${conditions.join('\n    && ') || '1'};`, `require(!broken, ${message});`];
}

/** Nothing, for an assertion on an output that this case leaves out. */
function conditionOf(assertion: Assertion, variables: Variables): string | undefined {
  if ('symbols' in assertion) {
    const find = (symbol: string, suffix = '') => `dlsym(RTLD_DEFAULT, ${cString(symbol)}${suffix})`;
    const holds = (symbol: string) =>
      assertion.kind === 'exported'
        ? `(${find(symbol, ' SUFFIX')} || ${find(symbol)})`
        : `!(*SUFFIX && ${find(symbol)})`;
    return assertion.symbols.map(holds).join('\n    && ');
  }
  const named = [assertion.of, 'undoes' in assertion && assertion.undoes, 'below' in assertion && assertion.below];
  if (named.some((output) => typeof output === 'string' && !variables.outputs.has(output))) return undefined;
  const array = variables.output(assertion.of).name;
  switch (assertion.kind) {
    case 'range':
      return `allBetween(${array}, ${assertion.min}, ${typeof assertion.below === 'string' ? `${variables.number(assertion.below)} - 1` : assertion.below - 1})`;
    case 'permutation':
      return `isPermutation(${array}, ${assertion.base})`;
    case 'inverse':
      return `undoes(${array}, ${variables.output(assertion.undoes).name}, ${assertion.base})`;
    case 'differ':
      return assertion.across.length > 0
        ? `differAcross(${array}, FILLED(long, "edges", ${cNumbers(assertion.across.flat())}))`
        : '1';
  }
}

/** Nothing, for a fact about the build, such as its header, which the program has too. */
function factInC(fact: Fact, variables: Variables, { symptom }: Clause<CaseInputs>): string | undefined {
  if (fact.kind === 'unlike') {
    const [left, right] = [variables.output(fact.output), variables.output(fact.other)];
    if (left.kind === 'text') return `!sameText(${left.name}, ${right.name})`;
    return left.kind === 'array'
      ? `!SAME(${left.name}, ${right.name})`
      : `${variables.number(fact.output)} != ${variables.number(fact.other)}`;
  }
  const { output, cell, word } = fact.place;
  if (!variables.outputs.has(output)) return undefined;
  const { name, kind } = variables.output(output);
  const whole = word === undefined ? variables.number(output) : `wordOf(${name}, ${word})`;
  const number = cell === undefined ? whole : `AT(${name}, ${cell})`;
  if (fact.kind === 'outside')
    return fact.min === fact.max ? `${number} != ${fact.min}` : `(${number} < ${fact.min} || ${number} > ${fact.max})`;
  const { value } = fact;
  if (kind === 'text') return `sameText(${name}, ${value === null ? 'NULL' : cString(String(value))})`;
  if (Array.isArray(value)) return `${name} && lengthOf(${name}) == ${value.length}`;
  if (kind === 'array' && cell === undefined) return `!${name}`;
  // How much leaks depends on the allocator.
  if (symptom === 'leak' && value !== 0) return `${number} > 0`;
  // JSON has null for what is not a number.
  if (value === null || Number.isNaN(value)) return `!__builtin_isfinite((double)${number})`;
  return Number.isSafeInteger(value)
    ? `${number} == ${value}`
    : `(double)${number} == (double)${cNumber(value as number)}`;
}
