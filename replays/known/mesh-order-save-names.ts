import { checkEqual } from '../../properties/checks/arrays.ts';
import { columnOf, meshOrderingFiles } from '../../properties/mesh/ordering-files.ts';
import { excuse } from '../../src/property/index.ts';
import { firstLabels } from '../shared/mesh-files.ts';

export default [
  excuse(meshOrderingFiles, ['names'], ({ mesh }, outputs) =>
    ['orderingFile', 'mapFile', 'treeFile'].every(
      (file) => !checkEqual(file, columnOf(outputs, file, 0), firstLabels(mesh)),
    ),
  ),
];
