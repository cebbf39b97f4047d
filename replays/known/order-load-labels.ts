import { orderingFiles } from '../../properties/ordering/files.ts';
import { excuse } from '../../src/property/index.ts';
import { isRefusedWith } from '../shared/failed-calls.ts';

export default [
  excuse(
    orderingFiles,
    ['loads'],
    ({ graph }, outputs, failure) =>
      graph.labels !== undefined && isRefusedWith(outputs, failure, /labels not yet supported/),
  ),
];
