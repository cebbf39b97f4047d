import { describe, expect, test } from 'vitest';
import type { Failure } from '../../src/model/failure.ts';
import { judge } from '../../src/property/judge.ts';
import type { Property } from '../../src/property/property.ts';

export interface ClauseExamples {
  readonly inputs: object;
  /** Outputs that meet every clause. */
  readonly good: object;
  /** For each clause, changes to those outputs that break it. */
  readonly bad: Record<string, object | object[]>;
}

export function brokenClauses(property: Property, inputs: object, values: object): string[] {
  return clausesWithFacts(judge(property, { seed: 0, ...inputs }, { kind: 'returned', values, damage: [] }));
}

/** The clauses of these failures. It fails the test if one has no facts, which are all that a trigger can read. */
export function clausesWithFacts(failures: readonly Failure[]): string[] {
  return failures.map(({ clause, facts }) => {
    if (Object.values(facts).every((fact) => fact === undefined)) expect.fail(`a failure of ${clause} has no facts`);
    return clause;
  });
}

/** Shows that each clause of a property can fail, and that none is left without such a test. */
export function testClauses(property: Property, ...examples: ClauseExamples[]): void {
  describe(property.id, () => {
    test('sound outputs meet every clause', () => {
      for (const { inputs, good } of examples) {
        expect(property.input.problem({ seed: 0, ...inputs })).toBeUndefined();
        expect(brokenClauses(property, inputs, good)).toEqual([]);
      }
    });

    test.for(property.clauses.map(([name]) => name))('%s can fail', (clause) => {
      const cases = examples.flatMap(({ inputs, good, bad }) =>
        [bad[clause] ?? []].flat().map((change) => [inputs, { ...good, ...change }]),
      );
      expect(cases.length, 'examples that break it').toBeGreaterThan(0);
      for (const [inputs, values] of cases) expect(brokenClauses(property, inputs, values)).toContain(clause);
    });
  });
}
