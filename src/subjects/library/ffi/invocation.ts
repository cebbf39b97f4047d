import koffi from 'koffi';
import { UNWRITTEN, type Value } from '../../../model/observation.ts';
import {
  type Alias,
  type Argument,
  type Call,
  type FileText,
  outputName,
  type Prefilled,
} from '../../../model/program.ts';
import type { Parameter } from '../../../model/routines/plans.ts';
import type { Cell, Length, Role, Routine } from '../../../model/routines/roles.ts';
import type { Arena, Block } from './arena.ts';
import { type Measurable, measure, plausible } from './lengths.ts';
import type { Library } from './library.ts';
import type { Memory } from './memory.ts';
import { openForFilling, openForWriting, openOver } from './streams.ts';

/** Fills a structure before it is initialised. A worker's malloc fills new memory with the same byte. */
const POISON = 0x55555555;

/** Turns the arguments of one call into what C takes, and collects what the call leaves behind. */
export class Invocation implements Measurable {
  readonly #call: Call;
  readonly #library: Library;
  readonly #memory: Memory;
  readonly #arena: Arena;
  #afterwards: (() => void)[] | undefined;
  #size: number | undefined;

  constructor(call: Call, library: Library, memory: Memory, arena: Arena) {
    this.#call = call;
    this.#library = library;
    this.#memory = memory;
    this.#arena = arena;
  }

  /** A number, or an address. */
  pass(role: Parameter): number | bigint {
    const parameter = role.name;
    const argument = this.#call.args[parameter];
    if (argument === null) return 0;
    switch (role.kind) {
      case 'value': {
        const value = typeof argument === 'number' ? argument : (this.#resolve(argument, parameter) as number);
        return role.cell === 'num' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? BigInt(value) : value;
      }
      case 'text': {
        const text =
          typeof argument === 'object' ? this.#resolve((argument as Prefilled).initial, parameter) : argument;
        return this.#input(parameter, 'byte', [...Buffer.from(this.#require(text, parameter) as string), 0]).address;
      }
      case 'object':
        return this.#object(typeof argument === 'string' ? argument : parameter, role);
      case 'allocation':
        return this.#require(this.#memory.objects.get(this.#objectName(parameter)), parameter);
      case 'input':
        if (Array.isArray(argument)) return this.#input(parameter, role.cell, argument).address;
        if (typeof argument === 'object' && 'aliasOf' in argument) return this.#alias(argument);
        return this.#input(parameter, role.cell, this.#resolve(argument, parameter) as readonly number[]).address;
      case 'output':
        return this.#output(parameter, role, argument);
      case 'view':
        return this.#view(parameter, role);
      case 'mpi':
        if (role.type !== '&MPI_Comm') return this.#library.mpiHandle(role.type);
        return this.#arena.allocate('int64', 1).fill(this.#library.mpiHandle(role.type)).address;
      case 'stream':
        return this.#stream(parameter, role.mode, argument);
    }
  }

  finish(returns: Routine['returns'], returned: number): void {
    if (this.#afterwards) for (const collect of this.#afterwards) collect();
    const { result, snapshot } = this.#call;
    if (result !== undefined && typeof returns === 'object') {
      this.#memory.objects.set(result, returned);
      this.#memory.set(result, Number(returned !== 0));
    } else if (result !== undefined) {
      this.#memory.set(result, returns === 'text' ? textAt(returned) : returned);
    }
    if (snapshot)
      for (const [copy, name] of Object.entries(snapshot)) this.#memory.set(copy, this.#resolve(name, name));
  }

  size(parameter: string, of: 'vertices' | 'nodes'): number {
    if (this.#size !== undefined) return this.#size;
    const object = this.#require(this.#memory.objects.get(this.#objectName(parameter)), parameter);
    const count = this.#allocate('num', 1).fill(0);
    if (of === 'vertices') this.#library.routine('graphSize')?.(object, count.address, 0);
    else this.#library.routine('meshSize')?.(object, 0, count.address, 0);
    this.#size = count.get(0);
    return this.#size;
  }

  value(parameter: string): Value | undefined {
    const argument = this.#call.args[parameter];
    if (Array.isArray(argument) && argument.length === 1) return argument[0];
    return typeof argument === 'number' ? argument : this.#memory.get(outputName(this.#call, parameter));
  }

  #input(parameter: string, cell: Cell, contents: readonly number[]): Block {
    const block = this.#allocate(cell, contents.length).write(contents);
    this.#memory.guard(parameter, block, contents);
    return block;
  }

  #alias({ aliasOf, cell }: Alias): number {
    return this.#require(this.#memory.addressOf(aliasOf), aliasOf) + (cell * this.#library.facts.width) / 8;
  }

  #object(name: string, { structure }: Role & { kind: 'object' }): number {
    const known = this.#memory.objects.get(name);
    if (known !== undefined) return known;
    const block = this.#allocate('int', Math.ceil(this.#library.bytesOf(structure) / 4)).fill(POISON);
    this.#memory.objects.set(name, block.address);
    return this.#memory.guard(name, block);
  }

  #output(parameter: string, { cell, length }: Role & { kind: 'output' }, argument: Argument | undefined): number {
    const name = outputName(this.#call, parameter);
    const initial =
      typeof argument === 'object' ? [this.#resolve((argument as Prefilled).initial, parameter)].flat() : undefined;
    const cells = initial?.length ?? (length ? this.#length(parameter, length) : 1);
    const block = this.#allocate(cell, cells);
    if (initial) block.write(initial as number[]);
    else block.fill(UNWRITTEN);
    this.#memory.follow(name, block, length ? 'array' : 'number');
    return this.#memory.guard(name, block);
  }

  /** The array is copied at once, and `name.place` says which of our buffers it lies in, if any. */
  #view(parameter: string, { cell, length }: Role & { kind: 'view' }): number {
    const name = outputName(this.#call, parameter);
    const slot = this.#arena.allocate('int64', 1).fill(UNWRITTEN);
    this.#later(() => {
      const address = slot.get(0);
      this.#memory.objects.set(name, address === UNWRITTEN ? 0 : address);
      if (address === 0 || address === UNWRITTEN) return this.#memory.set(name, address === 0 ? null : UNWRITTEN);
      const cells = this.#length(parameter, length);
      const values = cells > 0 ? koffi.decode(BigInt(address), this.#library.cellType(cell), cells) : [];
      this.#memory.set(name, Array.from(values, Number));
      this.#memory.set(`${name}.place`, this.#memory.placeOf(address));
    });
    return this.#memory.guard(name, slot);
  }

  #stream(parameter: string, mode: 'read' | 'write', argument: Argument | undefined): number {
    if (mode === 'write' && this.#call.room !== undefined) {
      const stream = openForFilling(this.#allocate('byte', this.#call.room));
      this.#later(stream.close);
      return stream.address;
    }
    if (mode === 'write') {
      const stream = openForWriting(this.#arena.allocate('int64', 2).fill(0));
      this.#later(() => this.#memory.set(outputName(this.#call, parameter), stream.close()));
      return stream.address;
    }
    const text =
      typeof argument === 'object' ? (argument as FileText).text : this.#resolve(argument ?? parameter, parameter);
    const bytes = Buffer.from(text as string);
    const stream = openOver(this.#allocate('byte', bytes.length).write(bytes), 'r');
    this.#later(stream.close);
    return stream.address;
  }

  #length(parameter: string, length: Length): number {
    const given = this.#call.lengths?.[parameter];
    return typeof given === 'string' ? plausible(Number(this.#memory.get(given))) : (given ?? measure(length, this));
  }

  #allocate(cell: Cell, cells: number): Block {
    return this.#arena.allocate(this.#library.cellType(cell), cells);
  }

  #later(collect: () => void): void {
    this.#afterwards ??= [];
    this.#afterwards.push(collect);
  }

  #objectName(parameter: string): string {
    const argument = this.#call.args[parameter];
    return typeof argument === 'string' ? argument : parameter;
  }

  #resolve(argument: Argument | undefined, parameter: string): Value {
    return this.#require(typeof argument === 'string' ? this.#memory.get(argument) : argument, parameter) as Value;
  }

  #require<T>(value: T | undefined, parameter: string): T {
    if (value === undefined) throw new Error(`${this.#call.routine} has no value for "${parameter}"`);
    return value;
  }
}

function textAt(address: number): string | null {
  return address === 0 ? null : koffi.decode.string(BigInt(address));
}
