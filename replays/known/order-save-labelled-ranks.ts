import { checkEqual } from '../../properties/checks/arrays.ts';
import { columnOf, meshOrderingFiles } from '../../properties/mesh/ordering-files.ts';
import { orderingFiles } from '../../properties/ordering/files.ts';
import { excuse } from '../../src/property/index.ts';
import { firstLabels } from '../shared/mesh-files.ts';

export default [
  excuse(orderingFiles, ['saved-ranks'], ({ graph: { labels, base } }, outputs) => {
    if (!labels) return false;
    const lines = outputs.array('permutation').map((rank, vertex) => `${labels[vertex]}\t${labels[rank - base]}\n`);
    return outputs.text('rankFile') === `${labels.length}\n${lines.join('')}`;
  }),
  excuse(meshOrderingFiles, ['ranks'], ({ mesh }, outputs) => {
    const labels = firstLabels(mesh);
    const ranks = outputs.array('permutation').map((rank) => labels?.[rank - mesh.base] ?? rank);
    return !checkEqual('ranks', columnOf(outputs, 'orderingFile', 1), ranks);
  }),
];
