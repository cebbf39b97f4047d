import { among, raising } from '../shared/bindings.ts';

export default raising(
  /^dgraph(Part|Map|MapCompute|OrderCompute)$/,
  /^AttributeError: .*'_stratptr'/,
  among('distributed/'),
);
