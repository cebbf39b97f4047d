import type { Property } from '../../../src/property/index.ts';
import { dumpedGraph } from './dump.ts';
import { chacoFile, harwellBoeingFile, matrixMarketFile } from './foreign.ts';
import { geometryFile } from './geometry.ts';
import { cornerGraphFile, graphFile } from './native.ts';
import { chacoRoundTrip, matrixMarketRoundTrip } from './round-trips.ts';
import { filesAcrossWidths } from './widths.ts';

export const graphFileProperties: readonly Property[] = [
  graphFile,
  cornerGraphFile,
  geometryFile,
  chacoFile,
  chacoRoundTrip,
  matrixMarketFile,
  matrixMarketRoundTrip,
  harwellBoeingFile,
  dumpedGraph,
  filesAcrossWidths,
];
