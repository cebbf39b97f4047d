import { expect, test } from 'vitest';
import { declaredSignatures } from '../../properties/abi/signatures.ts';
import { judge } from '../../src/property/judge.ts';

const COLOR = ['SCOTCH_Graph*', 'int64_t*', 'int64_t*', 'int64_t'];

function faultsOf(name, returns, parameters, header = '') {
  const values = { signatures: JSON.stringify({ [name]: { returns, parameters } }), width: 64, header };
  return judge(declaredSignatures, { seed: 0 }, { kind: 'returned', values, damage: [] }).map(
    ({ routine, observed }) => `${routine} ${observed}`,
  );
}

test.for([
  ['SCOTCH_graphColor', 'int32_t', COLOR],
  ['SCOTCH_graphColor', 'int32_t', ['void*', 'void*', 'uint64_t*', 'int64_t']],
  ['SCOTCH_graphAlloc', 'struct*', null],
  ['SCOTCH_graphExit', 'int32_t', ['struct*']],
  ['SCOTCH_graphSave', 'int32_t', ['SCOTCH_Graph*', 'void*']],
  ['SCOTCH_dgraphInit', 'int32_t', ['SCOTCH_Dgraph*', 'void*']],
  ['SCOTCH_memCur', 'int64_t', []],
])('%s may be declared to return %s and take %j', ([name, returns, parameters]) => {
  expect(faultsOf(name, returns, parameters)).toEqual([]);
});

test.for([
  ['SCOTCH_graphColor', 'int32_t', COLOR.slice(0, 3), '4 parameters are due'],
  ['SCOTCH_graphColor', 'int32_t', COLOR.with(3, 'int32_t'), 'parameter 4'],
  ['SCOTCH_graphColor', 'int32_t', COLOR.with(1, 'int32_t*'), 'parameter 2'],
  ['SCOTCH_graphColor', 'int32_t', COLOR.with(0, 'SCOTCH_Mesh*'), 'parameter 1'],
  ['SCOTCH_graphColor', 'int32_t', COLOR.with(2, 'int64_t'), 'parameter 3'],
  ['SCOTCH_graphColor', 'void', COLOR, 'the result'],
  ['SCOTCH_graphDiamPV', 'int32_t', ['SCOTCH_Graph*'], 'the result'],
  ['SCOTCH_graphAlloc', 'int64_t', null, 'the result'],
])('%s must not be declared to return %s and take %j', ([name, returns, parameters, fault]) => {
  expect(faultsOf(name, returns, parameters)).toEqual([expect.stringMatching(`^${name} .*${fault}`)]);
});

test("the library's own header comes before our table", () => {
  const header = 'int SCOTCH_graphInit (SCOTCH_Graph *); int SCOTCH_graphColor (SCOTCH_Graph *);';
  expect(faultsOf('SCOTCH_graphColor', 'int32_t', ['SCOTCH_Graph*'], header)).toEqual([]);
  expect(faultsOf('SCOTCH_graphColor', 'int32_t', COLOR, header)).toHaveLength(1);
});
