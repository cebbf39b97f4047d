import { orderingFiles } from '../../properties/ordering/files.ts';
import { excuse } from '../../src/property/index.ts';

export default [excuse(orderingFiles, ['loads'], ({ graph }) => graph.labels !== undefined)];
