import { expect, test } from 'vitest';
import { catalogue } from '../../properties/index.ts';
import { assessed } from '../../src/engine/report/assess.ts';
import type { Finding } from '../../src/model/finding.ts';
import { routineNames } from '../../src/model/routines/index.ts';
import { PT_SCOTCH_SECTIONS, SCOTCH_SECTIONS } from '../../src/model/routines/sections.ts';
import { sectionOfClause } from '../../src/property/citation.ts';
import { defineProperty } from '../../src/property/property.ts';
import { loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';
import { gridFinding } from '../render/samples.ts';

const defects = loadKnownDefects(suite);

/** The stored failure of a known defect, as a finding that has no record. */
function asNew(name: string, changes: Partial<Finding> = {}): Finding {
  const { data, cases } = defects.find(({ record }) => record.name === name)!;
  const { property, clause, routine, symptom } = data;
  return { ...gridFinding(2), property, clause, routine, symptom, case: { inputs: cases[0].inputs }, ...changes };
}

test.for([
  ['color-same-round', 'ordinary'],
  ['order-compressed-component', 'ordinary'],
  ['part-empty-graph', 'unusual'],
  ['order-blocks-of-blocks', 'unusual'],
  ['strategy-lacks-thinner', 'unusual'],
  ['strategy-nested-syntax-error', 'bad-input'],
  ['graph-negative-count', 'bad-input'],
  ['arch-negative-terminal', 'bad-input'],
  ['order-load-repeated-rank', 'bad-input'],
] as const)('found anew, the case of %s is %s', ([name, exposure]) => {
  expect(assessed(asNew(name), suite).exposure).toBe(exposure);
});

test('a finding is as exposed as its most exposed failure, unless a record says otherwise', () => {
  const related = [asNew('part-empty-graph')];
  expect(assessed(asNew('graph-negative-count', { related }), suite).exposure).toBe('unusual');
  const defect = defects.find(({ record }) => record.name === 'stat-variance')!.record;
  expect(assessed(asNew('stat-variance', { defect }), suite).exposure).toBe('manual');
});

test('a case that the suite cannot read keeps the exposure of its report', () => {
  for (const changes of [{ property: 'my/own' }, { case: { inputs: {} } }])
    expect(assessed(gridFinding(2, { ...changes, exposure: 'unusual' }), suite).exposure).toBe('unusual');
});

test('every documented clause cites a section of the manual', () => {
  // A property of wrappers only borrows the clauses of one in C.
  const uncited = catalogue
    .filter(({ inC }) => !inC)
    .flatMap((property) =>
      property.clauses
        .filter(
          ([, clause]) =>
            clause.basis === 'documented' && !/manual, section \d/.test(sectionOfClause(property, clause) ?? ''),
        )
        .map(([name]) => `${property.id}: ${name}`),
    );
  expect(uncited).toEqual([]);
});

test('a failure cites its clause or its routine, and is implied for a routine that the manual lacks', () => {
  const cited = (name: string, changes = {}) => assessed(asNew(name, { basis: 'documented', ...changes }), suite);
  expect(cited('order-load-labels').section).toBe('Scotch 7.0 manual, section 6.6');
  expect(cited('map-view-ignores-full-disk').section).toBe('Scotch 7.0 manual, section 8.9.7');
  expect(cited('dgraph-redist-overwrites').section).toBe('PT-Scotch 7.0 manual, section 7.5.12');
  expect(cited('map-view-ignores-full-disk', { routine: 'SCOTCH_graphGeomSaveMmkt' }).basis).toBe('implied');
  expect(cited('order-load-labels', { basis: 'implied' }).section).toBeUndefined();
});

test("a user's documented clause needs no section", () => {
  const routine = routineNames.find((name) => !SCOTCH_SECTIONS[name] && !PT_SCOTCH_SECTIONS[name])!;
  const clauses = { mine: { basis: 'documented', promise: '', check: () => undefined } } as const;
  const own = defineProperty({ id: 'my/own', summary: '', routine, inputs: {}, calls: () => [], clauses });
  const finding = gridFinding(2, {
    property: own.id,
    clause: 'mine',
    basis: 'documented',
    routine: `SCOTCH_${routine}`,
  });
  expect(assessed(finding, { ...suite, properties: [own] }).basis).toBe('documented');
});
