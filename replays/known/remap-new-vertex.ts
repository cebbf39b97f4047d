import { constrainedMapping, oldTerminals } from '../../properties/mapping/constrained.ts';
import { migrationArguments } from '../../properties/partition/migration.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import { avoid } from '../../src/property/index.ts';

export default [
  avoid(repartition, (inputs) => migrationArguments(inputs).oldParts.includes(-1)),
  avoid(constrainedMapping, (inputs) => inputs.routine !== 'graphMapFixed' && oldTerminals(inputs).includes(-1)),
];
