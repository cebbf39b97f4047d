import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fortranExports, parallelFortranExports } from '../../properties/fortran/exports.ts';
import { fortranHeader, parallelFortranHeader } from '../../properties/fortran/header.ts';
import { fortranConstants } from '../../properties/fortran/parse-header.ts';
import { testClauses } from '../helpers/clauses.ts';
import { byRank } from '../helpers/ranks.ts';

// The wrappers are tried on real libraries, in test/commands/run/fortran.slow.test.ts.

testClauses(
  fortranExports,
  {
    inputs: {},
    good: { exports: 'SCOTCH_graphInit scotchfgraphinit_ SCOTCH_graphAlloc' },
    bad: { exported: { exports: 'SCOTCH_graphInit scotchfgraphinit SCOTCHFGRAPHINIT' } },
  },
  {
    inputs: {},
    good: { exports: 'SCOTCH_graphInit_64 scotchfgraphinit_64_' },
    bad: { exported: { exports: 'SCOTCH_graphInit_64 scotchfgraphinit_64_ SCOTCH_graphPart_64' } },
  },
);

testClauses(parallelFortranExports, {
  inputs: {},
  good: byRank({ exports: 'SCOTCH_graphInit', parallelExports: 'SCOTCH_dgraphInit scotchfdgraphinit_' }),
  bad: { exported: byRank({ parallelExports: 'SCOTCH_dgraphInit' }) },
});

const header = `
typedef int64_t SCOTCH_Idx;
typedef int32_t SCOTCH_Num;
#define SCOTCH_STRATSPEED 0x00002
typedef struct { double dummy[12]; } SCOTCH_Graph;`;

const constants = { NUMSIZE: 4, IDXSIZE: 8, GRAPHDIM: 12, STRATSPEED: 2 };
const declaring = (values: object) =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `      INTEGER SCOTCH_${name}\n      PARAMETER (SCOTCH_${name} = ${value})\n`)
    .join('');

const breaking = (outputs: (changed: object) => object) => ({
  'same-width': [outputs({ NUMSIZE: 8 }), outputs({ IDXSIZE: 4 })],
  'same-sizes': outputs({ GRAPHDIM: 11 }),
  'same-constants': outputs({ STRATSPEED: 4 }),
  complete: [outputs({ STRATSPEED: undefined }), outputs({ GRAPHDIM: undefined })],
});

const sequential = (changed: object) => ({ fortranHeader: declaring({ ...constants, ...changed }) });
testClauses(
  fortranHeader,
  { inputs: {}, good: { header, numBytes: 4, ...sequential({}) }, bad: breaking(sequential) },
  {
    inputs: {},
    good: { header, numBytes: 4, graphSizeof: 92, ...sequential({}) },
    bad: {
      'same-sizes': { graphSizeof: 100 },
      'index-reach': { header: header.replace('int64_t', 'int32_t'), ...sequential({ IDXSIZE: 4 }) },
    },
  },
);

const parallel = (changed: object) =>
  byRank({ parallelFortranHeader: declaring({ ...constants, DGRAPHDIM: 2, ...changed }) });
const parallelHeader = 'typedef struct { double dummy[2]; } SCOTCH_Dgraph;';
testClauses(parallelFortranHeader, {
  inputs: {},
  good: { ...byRank({ header, parallelHeader, numBytes: 4 }), ...parallel({}) },
  bad: { ...breaking(parallel), 'same-sizes': parallel({ DGRAPHDIM: 1 }) },
});

test('constants are read in any case and spacing, with a suffix or none, and never from a comment', () => {
  const line = fc.record({
    value: fc.nat(),
    gap: fc.constantFrom('', ' ', '\t  '),
    comment: fc.constantFrom('', '', 'C', 'c', '*', '!', '   !'),
    isLower: fc.boolean(),
    isTyped: fc.boolean(),
  });
  const holds = (lines, suffix: string, end: string) => {
    const text = lines.map(({ value, gap, comment, isLower, isTyped }, at) => {
      const definition = `SCOTCH_N${at}X${suffix}${gap}=${gap}${value}`;
      const statement = isTyped ? `INTEGER, PARAMETER :: ${definition}` : `PARAMETER${gap}(${definition})`;
      return `${comment}      ${isLower ? statement.toLowerCase() : statement}${end}`;
    });
    const stated = lines.flatMap(({ value, comment }, at) => (comment ? [] : [[`N${at}X`, value]]));
    expect([...fortranConstants(text.join(''), suffix)]).toEqual(stated);
  };
  const suffixes = fc.constantFrom('', '_64', '_i8');
  fc.assert(fc.property(fc.array(line), suffixes, fc.constantFrom('\n', '\r\n'), holds), { seed: 1 });
});
