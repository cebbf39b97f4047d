import { asInput } from './arbitrary.ts';
import type { Dice } from './dice.ts';
import { defineInput, type Input, type InputDefinition, type Limits } from './input.ts';
import { mutated } from './mutation.ts';
import { lifted, omit, type Pass } from './pass.ts';
import { shrinkWrapped, withDrawn, withField, wrappedComplexity } from './wrapped-fields.ts';

/** One draw in this many favours small and extreme values, as in runs 100 to 999 of fast-check's own runner. */
const BIAS = 4;

const MUTATION_TRIES = 8;
/** The percentage of mutations that go straight to the graph or the mesh, which has by far the most to vary. */
const SIZED_SHARE = 65;

/** The inputs of a case, whichever property it belongs to. */
export type CaseInputs = { readonly seed: number } & Readonly<Record<string, unknown>>;

export type Fields<T> = { readonly [Name in keyof T]: InputDefinition<T[Name]> };

/** Combines named inputs into one. Complexities are compared field by field, in the order given. */
export function recordInput<T extends object>(fields: Fields<T>): Input<T> {
  const names = Object.keys(fields) as (keyof T & string)[];
  const stray = names.find((name) => typeof fields[name]?.draw !== 'function');
  if (stray) throw new TypeError(`"${stray}" is no input: use one such as graphInput(), or fromArbitrary(fc.nat())`);
  const encoded = names.filter((name) => fields[name].decode);
  const inputs = names.map((name) => ({ name, input: asInput(fields[name]) }));
  const sized = names.find((name) => fields[name].size);
  const ranked = names.find((name) => fields[name].ranks);
  const graphs = names.filter((name) => fields[name].refuses);
  const graphField = graphs.length === 1 && graphs[0] === sized ? sized : undefined;
  const wrapped = names.filter((name) => fields[name].wrapped);
  const withOneMutated = (value: T, dice: Dice, limits: Limits): T => {
    // A field that seldom or never changes must not use up the mutation.
    for (let tries = 0; tries < MUTATION_TRIES; tries++) {
      const name = sized && dice.percent(SIZED_SHARE) ? sized : dice.pick(names);
      const part = wrapped.includes(name) ? value[name] : mutated(fields[name], value[name], dice, limits);
      if (part !== value[name]) return part === undefined ? omit(value, name) : withField(value, name, part);
    }
    return value;
  };
  return defineInput({
    ...(sized && fields[sized].refusesMesh && { refusesMesh: fields[sized].refusesMesh }),
    stringFamily: names.map((name) => fields[name].stringFamily).find(Boolean),
    ...(graphField && {
      refuses: (graph) => fields[graphField].refuses!(graph),
      withGraph(value, graph) {
        const part = fields[graphField].withGraph?.(value[graphField], graph);
        return part && withField(value, graphField, part);
      },
    }),
    ...(encoded.length > 0 && {
      decode: (stored) =>
        encoded.reduce((value, name) => {
          const decoded = fields[name].decode!(stored[name]);
          return decoded === stored[name] ? value : withField(value, name, decoded);
        }, stored),
    }),
    isCorner: (value) => names.some((name) => fields[name].isCorner?.(value[name])),
    draw(dice, limits) {
      let value = {} as T;
      for (const { name, input } of inputs) {
        const drawn = input.generate(dice.random, BIAS, limits);
        if (input.wrapped) value = withDrawn(value, name, drawn);
        else if (drawn.value !== undefined) value[name] = drawn.value;
      }
      return value;
    },
    hasWrapped: wrapped.length > 0,
    // A value of a wrapped arbitrary only shrinks in the process that drew it, so none is inherited.
    mutate: (value, dice, limits) =>
      wrapped.reduce(
        (child, name) => withDrawn(child, name, fields[name].wrapped!.generate(dice.random, BIAS)),
        withOneMutated(value, dice, limits),
      ),
    passes: names.flatMap((name): Pass<T>[] => {
      const { wrapped, passes } = fields[name];
      if (wrapped) return [(value) => shrinkWrapped(value, name, wrapped)];
      return passes.map((pass) => (value) => lifted(pass(value[name]), (part) => withField(value, name, part)));
    }),
    complexity: (value) =>
      names.flatMap((name) =>
        fields[name].wrapped ? wrappedComplexity(value, name) : fields[name].complexity(value[name]),
      ),
    traits: (value) => names.flatMap((name) => fields[name].traits(value[name])),
    problem(value) {
      if (typeof value !== 'object' || value === null) return 'it is not an object';
      const stranger = Object.keys(value).find((name) => !Object.hasOwn(fields, name));
      if (stranger !== undefined) return `"${stranger}" is not one of its inputs (${names.join(', ')})`;
      for (const name of names) {
        const problem = fields[name].problem((value as T)[name]);
        if (problem) return `${name}: ${problem}`;
      }
      return undefined;
    },
    describe: (value) => names.flatMap((name) => labelled(name, fields[name].describe(value[name]))),
    ...(ranked && { ranks: (value) => fields[ranked].ranks!(value[ranked]) }),
    size(value) {
      const size = sized ? fields[sized].size!(value[sized]) : { vertices: 0, edges: 0 };
      return ranked ? { ...size, ranks: fields[ranked].ranks!(value[ranked]) } : size;
    },
  });
}

const LABELS = new Map([
  ['seed', 'Scotch seed'],
  ['bindingWays', 'ways'],
]);

/** The lines of one input, with its name before the first. */
export function labelled(name: string, lines: readonly string[]): string[] {
  const label = LABELS.get(name) ?? name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return lines.map((line, at) => `${(at === 0 ? label : '').padEnd(11)} ${line}`);
}
