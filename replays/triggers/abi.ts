import { declaredExports } from '../../properties/abi/exports.ts';
import { asSuffixed, parallelHeader, parallelSuffix, undefinedTypes } from '../../properties/abi/parallel.ts';
import { suffixedExports } from '../../properties/abi/suffix.ts';
import { collidingSymbols, missingRoutines, unsuffixedRoutines } from '../../properties/checks/abi.ts';
import { excuse, type Triggers } from '../../src/known/trigger.ts';

/** What 7.0.3 leaves out of its list of names to suffix. Later releases leave out some of the same. */
const LEFT_BARE = [
  ...['Bipart', 'Dist', 'Frst', 'Num', 'Size', 'Term', 'Wght'].map((name) => `SCOTCH_archDom${name}`),
  ...['Alloc', 'BindGraph', 'BindMesh', 'Exit', 'Init'].map((name) => `SCOTCH_context${name}`),
  ...['GetNum', 'Parse', 'SetNum'].map((name) => `SCOTCH_contextOption${name}`),
  ...['Clone', 'Reset', 'Seed'].map((name) => `SCOTCH_contextRandom${name}`),
  ...['Import1', 'Import2', 'Spawn'].map((name) => `SCOTCH_contextThread${name}`),
  ...['Dump', 'PartOvlView', 'Size', 'TabSave'].map((name) => `SCOTCH_graph${name}`),
  ...['Cur', 'Free', 'Max'].map((name) => `SCOTCH_mem${name}`),
  'SCOTCH_randomVal',
  'stratParserBegin',
];

const BARE_TYPES = ['Arch', 'Graph', 'Num', 'Ordering', 'Strat'].map((name) => `SCOTCH_${name}`);

const isBindDgraph = (names: readonly string[]) => names.join() === 'SCOTCH_contextBindDgraph';
const areLeftBare = (names: readonly string[]) => names.every((name) => LEFT_BARE.includes(name));

export const abiTriggers: Triggers = {
  'suffix-missing': [
    excuse(suffixedExports, ['suffixed'], (_, outputs) => areLeftBare(unsuffixedRoutines(outputs))),
    excuse(suffixedExports, ['no-collision'], (_, outputs) => areLeftBare(collidingSymbols(outputs))),
    excuse(parallelHeader, ['types-defined'], (_, outputs) =>
      undefinedTypes(outputs).every((type) => BARE_TYPES.includes(type)),
    ),
    excuse(parallelSuffix, ['suffixed'], (_, outputs) => isBindDgraph(unsuffixedRoutines(asSuffixed(outputs)))),
    excuse(parallelSuffix, ['no-collision'], (_, outputs) => isBindDgraph(collidingSymbols(asSuffixed(outputs)))),
  ],
  'bind-mesh-not-exported': [
    excuse(declaredExports, ['exported'], (_, outputs) => {
      const lacksDumpToo =
        outputs.number('version') === 7 && outputs.number('release') === 0 && outputs.number('patch') < 10;
      const missing = missingRoutines(outputs).filter((name) => !lacksDumpToo || name !== 'SCOTCH_graphDump');
      return missing.join() === 'SCOTCH_contextBindMesh';
    }),
  ],
};
