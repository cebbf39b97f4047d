import { CORNERS, defineProperty, graphInput } from '../../src/property/index.ts';
import { coloringContract } from './valid.ts';

export const coloringCorners = defineProperty({
  ...coloringContract,
  id: 'coloring/corners',
  summary: 'Coloring copes with no vertex, with labels, and with zero and huge loads.',
  runs: 400,
  inputs: { graph: graphInput({ anyBase: true, corners: CORNERS, labels: true }) },
});
