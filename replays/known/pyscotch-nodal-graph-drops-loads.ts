import { type Program, showing } from '../../src/property/index.ts';
import { among, callsOf, dropsAfter, GARBAGE, touchPrograms } from '../shared/bindings.ts';

export default showing(GARBAGE, touchPrograms(sharesLoads, among('mesh/', 'sequence/', 'context/')));

function sharesLoads(program: Program): boolean {
  const isLoaded = callsOf(program, 'meshBuild').some(({ args }) => args.nodeLoads || args.elementLoads);
  return isLoaded && dropsAfter(program, 'meshGraph', 'meshGraphDual');
}
