import { mappingFiles } from '../../properties/mapping/mapping-files.ts';
import { excuse, type Facts, outputName, UNWRITTEN } from '../../src/property/index.ts';
import { callsOf, sequences } from '../shared/bindings.ts';

export default [
  excuse(
    mappingFiles,
    [...mappingFiles.clauses.map(([name]) => name), 'same-as-library'],
    ({ through }, _, { facts }) => through === 'array' && isUnwrittenCell(facts),
  ),
  ...sequences.map((property) =>
    excuse(
      property,
      ['same-as-library'],
      (inputs, _, { facts }) =>
        isUnwrittenCell(facts) &&
        callsOf(property.program(inputs), 'graphTabLoad').some((call) => outputName(call, 'parts') === facts.output),
    ),
  ),
];

function isUnwrittenCell({ index, observed }: Facts): boolean {
  return index !== undefined && observed === UNWRITTEN;
}
