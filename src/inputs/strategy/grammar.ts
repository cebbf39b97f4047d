import type { StrategyTree } from './tree.ts';

export type StrategyFamily = 'mapping' | 'bipartition' | 'overlap' | 'ordering' | 'separation' | ParallelFamily;

export type ParallelFamily = 'dmapping' | 'dbipartition' | 'dordering' | 'dseparation';

/**
 * A place in a string. A bare family needs a strategy that starts from nothing; a `refiner` improves a result; `band`
 * is a refiner of a band graph; a `test` is a condition. This prevents strategies that refine no result.
 * Within a parallel string the sequential places are `plain`, since other properties try all that may stand there.
 */
export type Sort = StrategyFamily | `${StrategyFamily} ${'refiner' | 'band' | 'test' | 'plain' | 'plain refiner'}`;

export interface Rule {
  /** Optional parameters, and what to draw for each. */
  readonly values?: Readonly<Record<string, readonly string[]>>;
  /** Always present. */
  readonly parts?: Readonly<Record<string, Sort>>;
}

/** By name. The first is the simplest. */
type Rules = Readonly<Record<string, Rule>>;

const pass = ['1', '2', '3', '10'];
const bal = ['0.05', '0', '0.01', '0.2', '0.5', '1'];
const sweeps: Rule = { values: { pass } };
const fiduccia: Rule = { values: { pass: [...pass, '0', '-1'], move: ['0', '1', '10', '200'], bal } };
const diffusion: Rule = { values: { pass: ['1', '5', '40'], dif: ['1', '0.5'], rem: ['0', '0.5'] } };
const minimumDegree: Rule = {
  values: { cmin: ['0', '1', '2', '15'], cmax: ['1', '4', '100000'], frat: ['0', '0.08', '1'] },
};
const comparison: Rule = { values: { relation: ['<', '='], bound: ['1', '2', '3', '4', '8', '30', 'vert'] } };

function multilevel(family: StrategyFamily): Rule {
  const values = { vert: ['1', '2', '4', '10', '100'], rat: ['0.5', '0.7', '0.9', '1'] };
  return { values, parts: { low: family, asc: `${family} refiner` } };
}

function band(family: StrategyFamily, inside: Sort): Rule {
  return { values: { width: ['1', '2', '3'] }, parts: { bnd: inside, org: `${family} refiner` } };
}

function operators(family: StrategyFamily, sort: Sort, later: Sort = sort): Rules {
  const test: Sort = `${family} test`;
  return {
    chain: { parts: { first: sort, second: later } },
    best: { parts: { first: sort, second: sort } },
    if: { parts: { test, first: sort, second: sort } },
    ...(sort === later && { 'only-if': { parts: { test, first: sort } } }),
  };
}

function tests(family: StrategyFamily, variables: readonly string[]): Rules {
  const test: Sort = `${family} test`;
  const pair = { parts: { first: test, second: test } };
  const simple = Object.fromEntries(variables.map((variable) => [variable, comparison]));
  return { ...simple, not: { parts: { first: test } }, and: pair, or: pair };
}

/** `seq` is not in the manual, but without it a graph that is folded onto one rank is left as it is. */
function parallelMultilevel(family: ParallelFamily): Rule {
  const values = { vert: ['2', '10', '20', '100'], dvert: ['1', '10', '100'], rat: ['0.7', '0.9', '1'] };
  return { values, parts: { low: family, asc: `${family} refiner`, seq: family } };
}

const mappingRefiners = { f: fiduccia, x: {}, b: band('mapping', 'mapping band') };
const bipartitionRefiners = { f: fiduccia, x: {}, b: band('bipartition', 'bipartition band') };
const dbipartitionRefiners: Rules = {
  q: { parts: { strat: 'bipartition plain refiner' } },
  x: { values: { sbbt: ['1', '5'] } },
};

/** The manuals' grammars for graphs, less the separator viewer, which writes files. */
export const GRAMMAR: Readonly<Partial<Record<Sort, Rules>>> = {
  mapping: {
    r: { values: { job: ['t', 'u'], map: ['t', 'u'], poli: ['L', 'l', 'r', 'S', 's'] }, parts: { sep: 'bipartition' } },
    m: multilevel('mapping'),
    ...operators('mapping', 'mapping', 'mapping refiner'),
  },
  'mapping refiner': { ...mappingRefiners, ...operators('mapping', 'mapping refiner') },
  'mapping band': { f: fiduccia, d: diffusion, chain: { parts: { first: 'mapping band', second: 'mapping band' } } },
  'mapping test': tests('mapping', ['vert', 'edge', 'load']),

  bipartition: {
    h: sweeps,
    g: sweeps,
    z: {},
    m: multilevel('bipartition'),
    ...operators('bipartition', 'bipartition', 'bipartition refiner'),
  },
  'bipartition refiner': { ...bipartitionRefiners, ...operators('bipartition', 'bipartition refiner') },
  'bipartition band': { f: fiduccia, d: diffusion, x: {}, ...operators('bipartition', 'bipartition band') },
  'bipartition test': tests('bipartition', ['vert', 'edge', 'load', 'load0', 'deg']),

  overlap: {
    r: { parts: { sep: 'separation' } },
    e: { parts: { strat: 'mapping' } },
    h: sweeps,
    m: multilevel('overlap'),
    ...operators('overlap', 'overlap', 'overlap refiner'),
  },
  'overlap refiner': { f: fiduccia },
  'overlap test': tests('overlap', ['vert', 'edge']),

  ordering: {
    s: {},
    g: sweeps,
    d: minimumDegree,
    f: minimumDegree,
    n: { parts: { sep: 'separation', ole: 'ordering', ose: 'ordering' } },
    b: { values: { cmin: ['1', '2', '3', '16'] }, parts: { strat: 'ordering' } },
    c: { values: { rat: ['0.7', '0', '0.9', '1'] }, parts: { cpr: 'ordering', unc: 'ordering' } },
    o: { parts: { strat: 'ordering' } },
    if: { parts: { test: 'ordering test', first: 'ordering', second: 'ordering' } },
    group: { parts: { first: 'ordering' } },
  },
  'ordering test': tests('ordering', ['vert', 'edge', 'load', 'levl', 'mdeg']),

  separation: {
    h: sweeps,
    g: sweeps,
    z: {},
    e: { values: { bal, width: ['f', 't'] }, parts: { strat: 'bipartition' } },
    m: multilevel('separation'),
    ...operators('separation', 'separation', 'separation refiner'),
  },
  'separation refiner': {
    f: fiduccia,
    t: {},
    b: band('separation', 'separation refiner'),
    ...operators('separation', 'separation refiner'),
  },
  'separation test': tests('separation', ['vert', 'levl']),

  'mapping plain': { r: { parts: { sep: 'bipartition plain' } } },
  'bipartition plain': { h: sweeps },
  'bipartition plain refiner': { f: {} },
  'ordering plain': { s: {}, f: {} },
  'separation plain': { h: sweeps },
  'separation plain refiner': { f: {} },

  // A condition on `rank` would send the ranks into different collective calls.
  dmapping: {
    r: { parts: { sep: 'dbipartition', seq: 'mapping plain' } },
    if: { parts: { test: 'dmapping test', first: 'dmapping', second: 'dmapping' } },
  },
  'dmapping test': tests('dmapping', ['vert', 'edge', 'load', 'proc']),

  dbipartition: {
    q: { parts: { strat: 'bipartition plain' } },
    z: {},
    m: parallelMultilevel('dbipartition'),
    ...operators('dbipartition', 'dbipartition', 'dbipartition refiner'),
  },
  'dbipartition refiner': {
    ...dbipartitionRefiners,
    b: band('dbipartition', 'dbipartition band'),
    ...operators('dbipartition', 'dbipartition refiner'),
  },
  'dbipartition band': { ...dbipartitionRefiners, d: diffusion, ...operators('dbipartition', 'dbipartition band') },
  'dbipartition test': tests('dbipartition', ['vert', 'edge', 'load', 'load0', 'levl', 'proc']),

  dordering: {
    s: {},
    q: { parts: { strat: 'ordering plain' } },
    n: { parts: { sep: 'dseparation', ole: 'dordering', ose: 'dordering', osq: 'ordering plain' } },
    if: { parts: { test: 'dordering test', first: 'dordering', second: 'dordering' } },
  },
  'dordering test': tests('dordering', ['vert', 'edge', 'load', 'levl', 'mdeg', 'proc']),

  dseparation: {
    q: { parts: { strat: 'separation plain' } },
    z: {},
    m: parallelMultilevel('dseparation'),
    ...operators('dseparation', 'dseparation', 'dseparation refiner'),
  },
  'dseparation refiner': {
    q: { parts: { strat: 'separation plain refiner' } },
    b: { values: { width: ['1', '2', '3'] }, parts: { strat: 'dseparation refiner' } },
    ...operators('dseparation', 'dseparation refiner'),
  },
  'dseparation test': tests('dseparation', ['vert', 'edge', 'load', 'levl', 'proc']),
};

/** A node, and the place that it stands in. */
export interface Placed {
  readonly node: StrategyTree;
  readonly sort: Sort;
}

/** Every node of a tree, outermost first. A user's string may omit a part, or use a method in any sort of its family. */
export function placedNodes(node: StrategyTree, sort: Sort): Placed[] {
  const sorts: Sort[] = [sort, familyOf(sort), `${familyOf(sort)} refiner`];
  const rule = sorts.map((one) => GRAMMAR[one]?.[node.name]).find(Boolean);
  const parts = Object.entries(rule?.parts ?? {}).filter(([part]) => node.parts?.[part]);
  return [{ node, sort }, ...parts.flatMap(([part, inner]) => placedNodes(node.parts![part]!, inner))];
}

export function familyOf(sort: Sort): StrategyFamily {
  return sort.split(' ')[0] as StrategyFamily;
}
