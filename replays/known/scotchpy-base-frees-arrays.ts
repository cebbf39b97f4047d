import { type Call, type Program, type Signs, showing } from '../../src/property/index.ts';
import { callsOf, touchPrograms } from '../shared/scotchpy.ts';

const signs: Signs = { strays: 'writes', breaks: ['rebased', 'restored'] };

export default showing(signs, touchPrograms(rebasesOwnArrays));

/** A coarse or induced graph is spared, since its arrays are Scotch's. */
function rebasesOwnArrays(program: Program): boolean {
  const graphsOf = (calls: Call[]) => calls.map(({ args }) => args.graph ?? 'graph');
  const built = graphsOf(callsOf(program, 'graphBuild', 'graphLoad'));
  return graphsOf(callsOf(program, 'graphBase')).some((graph) => built.includes(graph));
}
