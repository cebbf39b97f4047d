import { type Call, type Program, showing } from '../../src/property/index.ts';
import { callsOf, GARBAGE, touchPrograms } from '../shared/bindings.ts';

export default showing(GARBAGE, touchPrograms(rebasesOwnArrays));

/** A coarse or induced graph is spared, since its arrays are Scotch's. */
function rebasesOwnArrays(program: Program): boolean {
  const graphsOf = (calls: Call[]) => calls.map(({ args }) => args.graph ?? 'graph');
  const built = graphsOf(callsOf(program, 'graphBuild', 'graphLoad'));
  return graphsOf(callsOf(program, 'graphBase')).some((graph) => built.includes(graph));
}
