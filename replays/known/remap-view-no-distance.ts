import { reportedNumbers } from '../../properties/checks/mapping-statistics.ts';
import { mappingView } from '../../properties/mapping/view.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    mappingView,
    ['migration-distance'],
    (_, outputs) => reportedNumbers(outputs.text('remapReport'), 'AvgMigrDist')[0] === 0,
  ),
];
