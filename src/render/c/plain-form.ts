import { type Contents, type Form, NeedsGuards, type Site } from './form.ts';
import { cNumber, cNumbers } from './text.ts';
import type { Variable } from './variables.ts';

/** An output of up to so many cells is spelt out. */
const MOST_SPELT = 5;

/** Structures and arrays are plain variables, as in a test that a person would write. */
export const plainForm: Form = {
  name: 'plain',
  object({ variables }, name, type) {
    if (!type) throw new NeedsGuards();
    return `&${variables.declare(type, name)}`;
  },
  input: (site, name, type, contents) => array({ ...site, mayBeSkipped: false }, name, type, contents),
  array,
  single({ variables, statements }, preferred, type, contents) {
    const initial = 'cells' in contents ? cNumber(contents.cells[0]!) : 'UNWRITTEN';
    const name = variables.declare(type, preferred, ` = ${initial}`);
    if ('copyOf' in contents) {
      const from = contents.copyOf;
      statements.push(`${name} = ${from.kind === 'number' ? from.name : variables.cell(from, 0)};`);
    }
    return { name, kind: 'number', cellType: type };
  },
  view: (site, name, type, pointer, length) => copy(site, name, type, pointer, `${pointer} ? ${length} : 0`),
  writing: (stream, text) => ({ opening: 'reading("")', beforeClosing: [`${text} = textOf(${stream});`] }),
  largest: ({ name, length }) => `largest(${name}, ${length})`,
  same: (left, right) =>
    `(${left.length} == ${right.length} && !memcmp(${left.name}, ${right.name}, ${left.length} * sizeof *${left.name}))`,
};

function array(site: Site, name: string, type: string, contents: Contents): Variable {
  if ('cells' in contents) return fixed(site, name, type, cNumbers(contents.cells) || '0', contents.cells.length);
  if ('copyOf' in contents) {
    const from = contents.copyOf;
    if (from.kind !== 'number' && from.cellType !== type) throw new NeedsGuards();
    return copy(site, name, type, from.kind === 'number' ? `(${type}[]){${from.name}}` : from.name, from.length ?? 1);
  }
  const cells = contents.unwritten;
  if (typeof cells === 'number' && cells > 0 && cells <= MOST_SPELT)
    return fixed(site, name, type, Array(cells).fill('UNWRITTEN').join(', '), cells);
  if (type !== 'SCOTCH_Num') throw new NeedsGuards();
  return allocated(site, name, type, cells, (length) => `unwritten(${length})`);
}

function fixed(site: Site, preferred: string, cellType: string, cells: string, count: number): Variable {
  const name = site.variables.declare(cellType, preferred, `[] = {${cells}}`);
  if (!site.mayBeSkipped) return { name, kind: 'array', cellType, length: count, isDeclared: true };
  const length = site.variables.declare('long', `${preferred}Length`);
  site.statements.push(`${length} = ${count};`);
  return { name, kind: 'array', cellType, length, isDeclared: true };
}

function copy(site: Site, name: string, type: string, from: string, count: number | string): Variable {
  return allocated(site, name, type, count, (length) => `copyOf(${from}, ${length}, sizeof(${type}))`);
}

function allocated(
  { variables, statements, mayBeSkipped }: Site,
  preferred: string,
  cellType: string,
  count: number | string,
  allocation: (length: number | string) => string,
): Variable {
  const name = variables.declare(`${cellType} *`, preferred);
  const length = typeof count === 'number' && !mayBeSkipped ? count : variables.declare('long', `${preferred}Length`);
  statements.push(`${name} = ${allocation(length === count ? count : `${length} = ${count}`)};`);
  return { name, kind: 'array', cellType, length };
}
