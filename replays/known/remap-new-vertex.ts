import { constrainedMapping, oldTerminals } from '../../properties/mapping/constrained.ts';
import { migrationArguments } from '../../properties/partition/migration.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^arch\w+Dom[A-Z]\w*$/, strays: 'reads' };

export default showing(signs, [
  touch(repartition, (inputs) => migrationArguments(inputs).oldParts.includes(-1)),
  touch(constrainedMapping, (inputs) => inputs.routine !== 'graphMapFixed' && oldTerminals(inputs).includes(-1)),
]);
