import { suffixedExports } from '../../properties/abi/suffix.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

/** The names that 7.0.3 exports without the suffix. Later releases still export some of them so. */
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

export default [excuse(suffixedExports, ['suffixed', 'no-collision'], onlySymbols(LEFT_BARE))];
