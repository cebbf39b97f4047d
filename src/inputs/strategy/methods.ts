import type { StringFamily } from '../../model/strategy.ts';
import type { StrategyTree } from './tree.ts';

/** A family of whole strings, or of the strategies within them. */
export type Family = StringFamily | `${'' | 'parallel '}${'bipartition' | 'separation'}` | 'mesh separation';

/** What a strategy is given: nothing yet, a result to refine, or a result on a band graph. */
export type Stage = 'start' | 'result' | 'band';

/** A parameter that takes a strategy. Without a stage, it gets that of its method. */
export interface Part {
  readonly family: Family;
  readonly stage?: Stage;
  /** If it is left out, the method does nothing. */
  readonly needed?: true;
}

interface Method {
  /** The least that it must be given. */
  readonly needs?: Exclude<Stage, 'start'>;
  readonly parts?: Readonly<Record<string, Part>>;
}

const needed = (family: Family): Part => ({ family, stage: 'start', needed: true });
const optional = (family: Family): Part => ({ family, stage: 'start' });
const refiner: Method = { needs: 'result' };
const diffusion: Method = { needs: 'band' };
const wrapper = (family: Family): Method => ({ parts: { strat: { family, needed: true } } });

function multilevel(family: Family): Method {
  const onOneRank = family.startsWith('parallel') && { seq: needed(family) };
  return { parts: { low: needed(family), asc: { family, stage: 'result' }, ...onOneRank } };
}

function band(family: Family): Method {
  const inside: Part = { family, stage: 'band' };
  return { needs: 'result', parts: { bnd: inside, strat: inside, org: { family, stage: 'result' } } };
}

/** An ordering that is left out is the natural one. */
function orderings(family: Family, separation: Family): Record<string, Method> {
  const inner = optional(family);
  return {
    s: {},
    n: { parts: { sep: needed(separation), ole: inner, ose: inner, osq: optional('ordering') } },
    ...(family !== 'parallel ordering' && {
      g: {},
      d: {},
      f: {},
      b: { parts: { strat: inner } },
      c: { parts: { cpr: inner, unc: inner } },
    }),
  };
}

const splitters = (family: Family) => ({ z: {}, m: multilevel(family), b: band(family) });

/** The methods that a user's string may hold. The separator viewer is left out, since it writes files. */
export const METHODS: Record<Family, Readonly<Record<string, Method>>> = {
  mapping: {
    r: { parts: { sep: needed('bipartition') } },
    m: multilevel('mapping'),
    b: band('mapping'),
    d: diffusion,
    f: refiner,
    x: refiner,
  },
  bipartition: { ...splitters('bipartition'), h: {}, g: {}, d: diffusion, f: refiner, x: refiner },
  overlap: {
    r: { parts: { sep: needed('separation') } },
    e: { parts: { strat: needed('mapping') } },
    m: multilevel('overlap'),
    h: {},
    z: {},
    f: refiner,
  },
  ordering: {
    ...orderings('ordering', 'separation'),
    o: { parts: { strat: optional('ordering') } },
    k: { parts: { strat: needed('mapping') } },
  },
  separation: {
    ...splitters('separation'),
    h: {},
    g: {},
    e: { parts: { strat: needed('bipartition') } },
    f: refiner,
    t: refiner,
  },
  'mesh ordering': { ...orderings('mesh ordering', 'mesh separation'), v: { parts: { strat: optional('ordering') } } },
  'mesh separation': { z: {}, h: {}, m: multilevel('mesh separation'), v: wrapper('separation'), f: refiner },
  'parallel mapping': { r: { parts: { sep: needed('parallel bipartition'), seq: needed('mapping') } } },
  'parallel bipartition': { ...splitters('parallel bipartition'), q: wrapper('bipartition'), d: diffusion, x: refiner },
  'parallel ordering': {
    ...orderings('parallel ordering', 'parallel separation'),
    q: { parts: { strat: optional('ordering') } },
  },
  'parallel separation': { ...splitters('parallel separation'), q: wrapper('separation'), d: diffusion },
};

export function isMethod({ name }: StrategyTree): boolean {
  return name.length === 1;
}

/** The strategies directly within a node, each with its family. A condition is none. */
export function innerStrategies(node: StrategyTree, family: Family): [string, StrategyTree, Family][] {
  return Object.entries(node.parts ?? {})
    .filter(([part]) => part !== 'test')
    .map(([part, inner]) => [part, inner, METHODS[family][node.name]?.parts?.[part]?.family ?? family]);
}

/** What a part of a node is given, if the node itself is given `stage`. */
export function stageOf({ name }: StrategyTree, part: string, family: Family, stage: Stage): Stage {
  if (name === 'chain' && part === 'second' && stage === 'start') return 'result';
  return METHODS[family][name]?.parts?.[part]?.stage ?? stage;
}

/** The tree and every strategy in it, outermost first. */
export function strategiesIn(node: StrategyTree, family: Family): { node: StrategyTree; family: Family }[] {
  return [{ node, family }, ...innerStrategies(node, family).flatMap(([, inner, its]) => strategiesIn(inner, its))];
}
