import { Outputs } from '../../model/observation.ts';
import type { ShownFinding } from '../c/verdict.ts';
import { fortranText } from './text.ts';

/** The statements that show what the Fortran header or the exports lack. Where a name is missing, they do not build. */
export function auditStatements(
  { property, inputs, outputs, clause, routine }: ShownFinding,
  suffix: string,
): string[] {
  const { others = [], ...first } = property.clauses
    .find(([name]) => name === clause)![1]
    .check(inputs, new Outputs(outputs))!;
  const violations = [first, ...others];
  // Names that sort before the finding's own belong to a known defect.
  const own = violations.slice(
    Math.max(
      0,
      violations.findIndex(({ symbol }) => symbol?.name === routine),
    ),
  );
  return own.flatMap(({ symbol, assertion, facts, expected }) => {
    const name = symbol?.name ?? facts?.output ?? '';
    if (!/^\w+$/.test(name)) return [];
    if (assertion?.kind === 'exported') return [`if (command_argument_count() < 0) call ${name}${suffix}()`];
    return [
      symbol
        ? `print *, ${name}`
        : `call require(${name} == ${Number(facts?.expected)}, ${fortranText(`expected: ${expected}`)})`,
    ];
  });
}
