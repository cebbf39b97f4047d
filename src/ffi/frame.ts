import { type Damage, UNWRITTEN, type Value } from '../case/observation.ts';
import type { Argument, Call } from '../case/program.ts';
import type { RoutineName } from '../case/routines/index.ts';
import type { Length, Role } from '../case/routines/roles.ts';
import type { Arena, Block } from './arena.ts';
import type { Library } from './library.ts';

/** What a structure holds before it is initialised: the same as fresh heap. */
const POISON = 0x55555555;

interface Buffer {
  readonly name: string;
  readonly block: Block;
  /** For an input, what it must still hold. */
  readonly contents?: readonly number[] | undefined;
}

/** The memory of one running program: its objects, inputs and outputs, by name. */
export class Frame {
  readonly #library: Library;
  readonly #arena: Arena;
  readonly #objects = new Map<string, Block>();
  readonly #outputs = new Map<string, () => Value>();
  #buffers: Buffer[] = [];

  constructor(library: Library, arena: Arena) {
    this.#library = library;
    this.#arena = arena;
  }

  /** What to pass for one parameter: a number, or the address of a guarded buffer. */
  pass(call: Call, parameter: string, role: Role): number {
    const argument = call.args[parameter];
    if (argument === null) return 0;
    switch (role.kind) {
      case 'value':
        return this.#resolve(argument, call, parameter) as number;
      case 'object':
        return this.#object(nameOf(argument, parameter), this.#library.bytesOf(role.structure));
      case 'input': {
        const contents = this.#resolve(argument, call, parameter) as readonly number[];
        const block = this.#arena.allocate(this.#library.cellType(role.cell), contents.length).write(contents);
        return this.#guard(parameter, block, contents);
      }
      case 'output': {
        const name = nameOf(argument, parameter);
        const length = role.length ? this.#measure(role.length, call) : 1;
        const block = this.#arena.allocate(this.#library.cellType(role.cell), length).fill(UNWRITTEN);
        this.#outputs.set(name, role.length ? () => block.read() : () => block.get(0));
        return this.#guard(name, block);
      }
    }
  }

  keep(name: string, value: Value): void {
    this.#outputs.set(name, () => value);
  }

  values(): Record<string, Value> {
    const values: Record<string, Value> = {};
    for (const [name, read] of this.#outputs) values[name] = read();
    return values;
  }

  /** Adds the writes that `routine` had no right to make. A damaged buffer is reported once. */
  inspect(routine: RoutineName, damage: Damage[]): void {
    for (const buffer of this.#buffers) {
      const { name, block, contents } = buffer;
      const overrun = block.firstOverrun();
      const cell = overrun ?? (contents && block.firstDifference(contents));
      if (cell === undefined) continue;
      const kind = overrun === undefined ? 'changed-input' : 'overrun';
      damage.push({ kind, routine, buffer: name, cell, length: block.length, value: block.get(cell) });
      this.#buffers = this.#buffers.filter((other) => other !== buffer);
    }
  }

  #resolve(argument: Argument | undefined, call: Call, parameter: string): Value {
    const value = typeof argument === 'string' ? this.#outputs.get(argument)?.() : argument;
    if (value === undefined || value === null) throw new Error(`${call.routine} has no value for "${parameter}"`);
    return value;
  }

  #object(name: string, bytes: number): number {
    const known = this.#objects.get(name);
    if (known) return known.address;
    const block = this.#arena.allocate('int32', Math.ceil(bytes / 4)).fill(POISON);
    this.#objects.set(name, block);
    return this.#guard(name, block);
  }

  #guard(name: string, block: Block, contents?: readonly number[]): number {
    this.#buffers.push({ name, block, contents });
    return block.address;
  }

  #measure({ of, plus = 0 }: Length, call: Call): number {
    const object = this.#objects.get(nameOf(call.args[of], of));
    if (!object) throw new Error(`${call.routine} is called before its "${of}" is built`);
    const count = this.#arena.allocate(this.#library.cellType('num'), 1).fill(0);
    this.#library.routine('graphSize')?.(object.address, count.address, 0);
    return count.get(0) + plus;
  }
}

function nameOf(argument: Argument | undefined, parameter: string): string {
  return typeof argument === 'string' ? argument : parameter;
}
