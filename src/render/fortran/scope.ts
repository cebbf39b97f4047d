import type { Cell, Structure } from '../../model/routines/roles.ts';
import { dimensionOf, PARALLEL_SIZE_ROUTINES } from '../../model/routines/sizes.ts';
import { CELL_TYPES } from './text.ts';

/** Some releases' `ptscotchf.h` lacks a size. This is several times the largest. */
const AMPLE_DOUBLES = 256;

/** What holds an output: an array, even for one number, or a text. */
export interface Held {
  readonly name: string;
  readonly isText: boolean;
}

/** The variables of one subroutine. Each name ends in a number, so none is a keyword or differs in case alone. */
export class Scope {
  readonly declarations: string[] = [];
  readonly outputs = new Map<string, Held>();
  readonly objects = new Map<string, string>();
  /** The latest array that was given for each parameter. */
  readonly inputs = new Map<string, string>();
  /** The C address behind each view. */
  readonly pointers = new Map<string, string>();

  declare(type: string, preferred: string, shape = ''): string {
    const name = `${preferred
      .replace(/\W+/g, '_')
      .replace(/^(?![a-z])/, 'v')
      .slice(0, 50)}_${this.declarations.length + 1}`;
    this.declarations.push(`${type} :: ${name}${shape}`);
    return name;
  }

  array(cell: Cell, preferred: string): string {
    return this.declare(`${CELL_TYPES[cell]}, allocatable, target`, preferred, '(:)');
  }

  output(name: string, cell: Cell | 'long' | 'text'): string {
    const types = { long: ['integer(8), allocatable', '(:)'], text: ['character(:), allocatable', ''] } as const;
    const variable =
      cell === 'long' || cell === 'text' ? this.declare(types[cell][0], name, types[cell][1]) : this.array(cell, name);
    this.outputs.set(name, { name: variable, isText: cell === 'text' });
    return variable;
  }

  read(output: string): string {
    const held = this.outputs.get(output);
    if (!held) throw new Error(`no call of this case gives an output named "${output}"`);
    return held.name;
  }

  object(name: string, structure: Structure): string {
    const size = structure in PARALLEL_SIZE_ROUTINES ? AMPLE_DOUBLES : `SCOTCH_${dimensionOf(structure)}`;
    if (!this.objects.has(name)) this.objects.set(name, this.declare('double precision, target', name, `(${size})`));
    return this.objects.get(name)!;
  }
}
