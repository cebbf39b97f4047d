import type { Call, Program } from '../../src/property/index.ts';
import { avoidPrograms, callsOf } from '../shared/scotchpy.ts';

export default avoidPrograms(rebasesOwnArrays);

/** A coarse or induced graph is spared, since its arrays are Scotch's. */
function rebasesOwnArrays(program: Program): boolean {
  const graphsOf = (calls: Call[]) => calls.map(({ args }) => args.graph ?? 'graph');
  const built = graphsOf(callsOf(program, 'graphBuild', 'graphLoad'));
  return graphsOf(callsOf(program, 'graphBase')).some((graph) => built.includes(graph));
}
