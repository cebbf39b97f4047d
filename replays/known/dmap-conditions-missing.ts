import { distributedMappingStrings } from '../../properties/distributed/strings.ts';
import { cName, excuse, wordsOf } from '../../src/property/index.ts';

export default [
  excuse(
    distributedMappingStrings,
    ['succeeds'],
    ({ strategy }, _outputs, { routine, facts }) =>
      routine === cName('stratDgraphMap') &&
      facts.status === 1 &&
      wordsOf(strategy, 'dmapping').includes('dmapping if'),
  ),
];
