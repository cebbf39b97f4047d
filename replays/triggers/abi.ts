import { declaredExports } from '../../properties/abi/exports.ts';
import { parallelHeader, parallelSuffix, undefinedTypes } from '../../properties/abi/parallel.ts';
import { suffixedExports } from '../../properties/abi/suffix.ts';
import { type Failure, type Outputs, excuse, type Triggers, type FailureData } from '../../src/property/index.ts';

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

/** Whether every symbol of the failure is one of these. */
const among =
  (known: readonly string[]) =>
  (_inputs: unknown, _outputs: Outputs, { assertion }: FailureData) =>
    assertion !== undefined && 'symbols' in assertion && assertion.symbols.every((name) => known.includes(name));

export const abiTriggers: Triggers = {
  'suffix-missing': [
    excuse(suffixedExports, ['suffixed', 'no-collision'], among(LEFT_BARE)),
    excuse(parallelHeader, ['types-defined'], (_, outputs) =>
      undefinedTypes(outputs).every((type) => BARE_TYPES.includes(type)),
    ),
    excuse(parallelSuffix, ['suffixed', 'no-collision'], among(['SCOTCH_contextBindDgraph'])),
  ],
  'suffix-missing-on-lexer': [excuse(suffixedExports, ['no-collision'], among(['stratParserLexBufDelete']))],
  'bind-mesh-not-exported': [
    excuse(declaredExports, ['exported'], (inputs, outputs, failure) => {
      const lacksDumpToo =
        outputs.number('version') === 7 && outputs.number('release') === 0 && outputs.number('patch') < 10;
      return among(['SCOTCH_contextBindMesh', ...(lacksDumpToo ? ['SCOTCH_graphDump'] : [])])(inputs, outputs, failure);
    }),
  ],
};
