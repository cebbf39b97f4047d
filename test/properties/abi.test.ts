import { describe, expect, test } from 'vitest';
import { parallelDependencies, recordedDependencies } from '../../properties/abi/dependencies.ts';
import { declaredExports } from '../../properties/abi/exports.ts';
import { matchingHeader } from '../../properties/abi/header.ts';
import { parallelHeader, parallelSuffix } from '../../properties/abi/parallel.ts';
import { suffixedExports } from '../../properties/abi/suffix.ts';
import { trialOf, unexplained as unexplainedEvidence } from '../../src/engine/trial.ts';
import { couldHaveHad } from '../../src/model/defect.ts';
import { judge } from '../../src/property/judge.ts';
import { waiverFor } from '../../src/property/suite.ts';
import suite from '../../src/suite.ts';
import { brokenClauses, testClauses } from '../helpers/clauses.ts';

const header = `
typedef int32_t SCOTCH_Num_32;
#define SCOTCH_VERSION_32 7
#define SCOTCH_RELEASE_32 0
#define SCOTCH_PATCHLEVEL_32 3
typedef struct { double dummy[12]; } SCOTCH_Graph_32;
int SCOTCH_graphInit_32 (SCOTCH_Graph_32 * const);
int SCOTCH_contextBindMesh_32 (SCOTCH_Context * const, const SCOTCH_Mesh_32 * const, SCOTCH_Mesh_32 * const);
void SCOTCH_errorPrint_32 (const char * const, ...);`;

const exported = { header, exports: 'SCOTCH_graphInit_32 SCOTCH_contextBindMesh' };
const suffixed = {
  suffix: '_32',
  exports: 'SCOTCH_graphInit_32 SCOTCH_errorPrint _init',
  otherExports: 'SCOTCH_graphInit_64 SCOTCH_errorPrint _init',
};

testClauses(declaredExports, { inputs: {}, good: exported, bad: { exported: { exports: 'SCOTCH_graphInit_32' } } });

testClauses(suffixedExports, {
  inputs: {},
  good: suffixed,
  bad: {
    suffixed: { exports: 'SCOTCH_graphSize', otherExports: null },
    'no-collision': { exports: 'internal', otherExports: 'internal' },
  },
});

testClauses(matchingHeader, {
  inputs: {},
  good: { header, version: 7, release: 0, patch: 3, numBytes: 4, graphSizeof: 96 },
  bad: {
    'same-version': [{ patch: 4 }, { header: '' }],
    'same-width': { numBytes: 8 },
    'same-sizes': [{ graphSizeof: 104 }, { meshSizeof: 120 }],
    prototypes: { header: header.replace('(SCOTCH_Graph_32 * const)', '(SCOTCH_Graph_32 * const, int)') },
  },
});

const ofRank0 = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [`rank0.${name}`, value]));

const byDesign = 'libscotch.so\t\tSCOTCH_errorPrint SCOTCH_errorPrintW __asan_init';
const underlinked = ['libscotch.so\tlibm.so.6\tfmod', 'libesmumps.so\t\tSCOTCH_errorPrint SCOTCH_graphInit'];

testClauses(recordedDependencies, {
  inputs: {},
  good: { unrecorded: byDesign },
  bad: { recorded: underlinked.map((unrecorded) => ({ unrecorded })) },
});

testClauses(parallelDependencies, {
  inputs: {},
  good: ofRank0({ parallelUnrecorded: byDesign }),
  bad: { recorded: underlinked.map((parallelUnrecorded) => ofRank0({ parallelUnrecorded })) },
});

const ptHeader = `
typedef struct { double dummy[2]; } SCOTCH_Dgraph_32;
typedef struct { double dummy[2]; } SCOTCH_Dmesh_32;
int SCOTCH_dgraphInit_32 (SCOTCH_Dgraph_32 * const, MPI_Comm);
int SCOTCH_dmeshInit_32 (SCOTCH_Dmesh_32 * const, MPI_Comm);`;

testClauses(parallelHeader, {
  inputs: {},
  good: ofRank0({
    header,
    parallelHeader: ptHeader,
    exports: 'SCOTCH_graphInit_32',
    parallelExports: 'SCOTCH_dgraphInit_32 SCOTCH_dmeshInit_32',
    dgraphSizeof: 16,
  }),
  bad: {
    exported: ofRank0({ parallelExports: 'SCOTCH_dgraphInit_32' }),
    'types-defined': ofRank0({ parallelHeader: `${ptHeader} int SCOTCH_dmeshInit_32 (SCOTCH_Graph *);` }),
    'same-sizes': ofRank0({ dgraphSizeof: 24 }),
    prototypes: ofRank0({ parallelHeader: ptHeader.replace('MPI_Comm', 'MPI_Comm, int') }),
  },
});

testClauses(parallelSuffix, {
  inputs: {},
  good: ofRank0({
    suffix: '_32',
    parallelExports: 'SCOTCH_dgraphInit_32',
    otherParallelExports: 'SCOTCH_dgraphInit_64',
  }),
  bad: {
    suffixed: ofRank0({ parallelExports: 'SCOTCH_dmeshInit' }),
    'no-collision': ofRank0({ parallelExports: 'internal', otherParallelExports: 'internal' }),
  },
});

test('a routine that only lacks its suffix is not also missing', () => {
  expect(brokenClauses(declaredExports, {}, exported)).toEqual([]);
});

describe('known defects', () => {
  const unexplained = (property, defect, values) => {
    const observation = { kind: 'returned', values, damage: [] } as const;
    const failures = judge(property, { seed: 0 }, observation);
    expect(failures).not.toEqual([]);
    return waiverFor(suite, property, [defect]).unexplained({ seed: 0 }, observation, failures);
  };

  test('excuse the recorded bare names, and not one more', () => {
    const bare = (names) =>
      unexplained(suffixedExports, 'suffix-missing', { ...suffixed, exports: names, otherExports: names });
    expect(bare('SCOTCH_contextAlloc SCOTCH_memFree')).toEqual([]);
    expect(bare('SCOTCH_graphColor SCOTCH_memFree')).toHaveLength(2);
    expect(bare('SCOTCH_memFree internal')).toMatchObject([{ clause: 'no-collision' }]);
  });

  test('do not stand in front of a new name, in the headline or anywhere else', () => {
    const names = 'SCOTCH_contextAlloc SCOTCH_memFree first second';
    const values = { ...suffixed, exports: names, otherExports: names };
    const { evidence } = trialOf(suffixedExports, { seed: 0 }, { kind: 'returned', values, damage: [] });
    expect(unexplainedEvidence(evidence, waiverFor(suite, suffixedExports, ['suffix-missing']))).toMatchObject([
      { failure: { routine: 'first', observed: '2 names are exported by both: first, second' } },
    ]);
  });

  test('excuse the recorded missing routine, and not one more', () => {
    const having = (exports) =>
      unexplained(declaredExports, 'bind-mesh-not-exported', { header, exports, version: 7, release: 0, patch: 11 });
    expect(having('SCOTCH_graphInit_32')).toEqual([]);
    expect(having('')).toHaveLength(1);
  });

  test('are not called fixed on a kind of build that never had them', () => {
    const could = (build, target) =>
      couldHaveHad(
        { releases: { failing: ['7.0.3'] }, build },
        { version: '7.0.11', width: 32, suffix: '', spec: './lib', ...target },
      );
    expect([could('suffixed', {}), could('conda', {})]).toEqual([false, false]);
    expect([could('suffixed', { suffix: '_32' }), could('conda', { spec: 'conda:7.0.11' })]).toEqual([true, true]);
  });
});
