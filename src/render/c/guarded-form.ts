import type { Contents, Form, Site } from './form.ts';
import { cNumbers, cString } from './text.ts';
import type { Variable } from './variables.ts';

/** The other width's structures are not in the header. This is several times the largest. */
const AMPLE_STRUCTURE_BYTES = 2048;

/** Every structure and array is on the heap between guard bytes, and is made anew in each run. */
export const guardedForm: Form = {
  name: 'guarded',
  object({ variables, statements }, name, type) {
    const variable = variables.declare('void *', name);
    statements.push(
      `${variable} = guarded(${cString(name)}, 1, ${type ? `SIZE(${type})` : AMPLE_STRUCTURE_BYTES}, NULL);`,
    );
    return variable;
  },
  input(site, name, type, contents) {
    const value = made(name, type, contents);
    return assigned(
      site,
      name,
      type,
      value.startsWith('FILLED') ? value.replace('FILLED', 'INPUT') : `unchanging(${value})`,
    );
  },
  array: (site, name, type, contents) => assigned(site, name, type, made(name, type, contents)),
  single: (site, name, type, contents) => ({ ...assigned(site, name, type, made(name, type, contents)), kind: 'cell' }),
  view: (site, name, type, pointer, length) =>
    assigned(site, name, type, `VIEW(${type}, ${cString(name)}, ${pointer}, ${length})`),
  writing: (_stream, text) => ({ opening: `writing(&${text})`, beforeClosing: [] }),
  largest: ({ name }) => `LARGEST(${name})`,
  same: (left, right) => `SAME(${left.name}, ${right.name})`,
};

function assigned({ variables, statements }: Site, preferred: string, cellType: string, value: string): Variable {
  const name = variables.declare(`${cellType} *`, preferred);
  statements.push(`${name} = ${value};`);
  return { name, kind: 'array', cellType, length: `lengthOf(${name})` };
}

function made(name: string, type: string, contents: Contents): string {
  const start = `${type}, ${cString(name)}`;
  if ('unwritten' in contents) return `OUTPUT(${start}, ${contents.unwritten})`;
  if ('copyOf' in contents)
    return `${contents.copyOf.kind === 'number' ? 'FILLED' : 'COPY'}(${start}, ${contents.copyOf.name})`;
  return contents.cells.length > 0 ? `FILLED(${start}, ${cNumbers(contents.cells)})` : `OUTPUT(${start}, 0)`;
}
