import { asInput, defineInput } from './arbitrary.ts';
import type { Input, InputDefinition } from './input.ts';
import { lifted } from './pass.ts';

export type Fields<T> = { readonly [Name in keyof T]: InputDefinition<T[Name]> };

/** Named inputs as one. Earlier fields weigh more in the order of "simpler". */
export function recordInput<T extends object>(fields: Fields<T>): Input<T> {
  const names = Object.keys(fields) as (keyof T & string)[];
  const inputs = names.map((name) => ({ name, input: asInput(fields[name]) }));
  const sized = names.find((name) => fields[name].size);
  const ranked = names.find((name) => fields[name].ranks);
  const graphs = names.filter((name) => fields[name].refuses);
  const graphField = graphs.length === 1 && graphs[0] === sized ? sized : undefined;
  return defineInput({
    ...(graphField && {
      refuses: (graph) => fields[graphField].refuses!(graph),
      withGraph(value, graph) {
        const part = fields[graphField].withGraph?.(value[graphField], graph);
        return part && { ...value, [graphField]: part };
      },
    }),
    isCorner: (value) => names.some((name) => fields[name].isCorner?.(value[name])),
    draw(dice, limits) {
      const value = {} as T;
      for (const { name, input } of inputs) value[name] = input.generate(dice.random, undefined, limits).value;
      return value;
    },
    passes: names.flatMap((name) =>
      fields[name].passes.map(
        (pass) => (value: T) => lifted(pass(value[name]), (part) => ({ ...value, [name]: part })),
      ),
    ),
    complexity: (value) => names.flatMap((name) => fields[name].complexity(value[name])),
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

/** The lines of one input, with its name before the first. */
export function labelled(name: string, lines: readonly string[]): string[] {
  const label = name === 'seed' ? 'Scotch seed' : name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return lines.map((line, at) => `${(at === 0 ? label : '').padEnd(11)} ${line}`);
}
