import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogue } from '../../../properties/index.ts';
import { regenerate } from '../../../src/engine/replay/regenerate.ts';
import { parseSeedToken, seedToken } from '../../../src/model/seed-token.ts';
import { drawCase } from '../../../src/property/cases.ts';
import suite from '../../../src/suite.ts';
import { UserError } from '../../../src/support/user-error.ts';

const seeds = fc
  .record({
    property: fc.constantFrom(...catalogue),
    draw: fc.record({
      caseSeed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
      maxVertices: fc.integer({ min: 1, max: 50 }),
    }),
    setAside: fc.boolean(),
  })
  .map(({ property, draw, setAside }) => {
    const inputs = drawCase(property, draw);
    const failure = { routine: 'SCOTCH_graphColor', clause: 'no-crash', symptom: 'crash' } as const;
    const text = seedToken(property, { inputs, draw }, setAside ? { ...inputs } : inputs, failure);
    return { text, inputs, id: property.id, setAside };
  });

const caseOf = (text: string) => regenerate(text, parseSeedToken(text)!, suite);

test('a seed is a plain word that regenerates its case', () => {
  fc.assert(
    fc.property(seeds, ({ text, inputs, id, setAside }) => {
      expect(text).toMatch(/^[a-z][a-z0-9-]{10,30}$/);
      expect(parseSeedToken(text)?.setAside).toBe(setAside);
      expect(caseOf(text)).toMatchObject({ property: { id }, origin: { inputs } });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a typo in the checksum or in the tag of the failure is refused', () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 4, max: 11 }), ({ text }, at) => {
      const mistyped = [...text].with(at, text[at] === 'x' ? 'y' : 'x').join('');
      expect(() => caseOf(mistyped)).toThrow(/mistyped/);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a seed that was set aside does not stand for another failure once its ending is lost', () => {
  for (const { text } of fc.sample(
    seeds.filter(({ setAside }) => setAside),
    { seed: 1, numRuns: 5 },
  )) {
    expect(() => caseOf(text.slice(0, -3))).toThrow(/mistyped/);
  }
});

test('a made-up seed is refused with a message', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^col-[a-z0-9]{15}[a-z0-9]{1,2}$/), (text) => {
      expect(() => caseOf(text)).toThrow(UserError);
    }),
    { seed: 1, numRuns: 20 },
  );
});
