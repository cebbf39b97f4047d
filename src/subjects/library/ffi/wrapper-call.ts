import koffi from 'koffi';
import { UNWRITTEN } from '../../../model/observation.ts';
import {
  hasIndices,
  indicesOfAbsent,
  type Slot,
  slotsOf,
  standInFor,
  TEXT_ROOM,
} from '../../../model/routines/fortran.ts';
import type { CRoutineName } from '../../../model/routines/index.ts';
import { planOf } from '../../../model/routines/plans.ts';
import type { Cell } from '../../../model/routines/roles.ts';
import { type Arena, type Block, CELL_BYTES, type CellType } from './arena.ts';
import type { Library, NativeFunction } from './library.ts';
import type { Memory } from './memory.ts';
import { unitFor } from './units.ts';

type Parameter = Slot & { kind: 'parameter' };

/** Fills the upper half of an index, where a build with 32-bit indices leaves it. */
const NARROW = 0x55555555;

/** Makes one call through a Fortran wrapper. It takes the arguments of the C routine, and gives what that would. */
export class WrapperCall {
  readonly #routine: CRoutineName;
  readonly #args: readonly (number | bigint)[];
  readonly #library: Library;
  readonly #memory: Memory;
  readonly #arena: Arena;
  readonly #afterwards: (() => void)[] = [];
  readonly #indices = new Map<Parameter, Block>();
  #base = { address: 0, cellBytes: 0 };
  #result: () => number;

  constructor(
    routine: CRoutineName,
    args: readonly (number | bigint)[],
    library: Library,
    memory: Memory,
    arena: Arena,
  ) {
    this.#routine = routine;
    this.#args = args;
    this.#library = library;
    this.#memory = memory;
    this.#arena = arena;
    this.#result = () => planOf(routine).success;
  }

  make(wrapper: NativeFunction): number {
    wrapper(...slotsOf(this.#routine).map((slot) => this.#pass(slot)));
    for (const collect of this.#afterwards) collect();
    if (this.#indices.size > 0) this.#pointAtIndices();
    return this.#result();
  }

  #pass(slot: Slot): number | bigint {
    switch (slot.kind) {
      case 'parameter':
        return this.#parameter(slot);
      case 'base':
        this.#base = { address: this.#arena.allocate('int64', 1).address, cellBytes: this.#bytesOf(slot.cell) };
        return this.#base.address;
      case 'result': {
        // Only the low half of an index is read, as in C.
        const block =
          slot.cell === 'index'
            ? this.#output('result', 'int32', 2)
            : this.#output('result', this.#library.cellType(slot.cell), 1);
        this.#result = () => block.get(0);
        return block.address;
      }
      case 'characters': {
        // One more cell ends a text that the wrapper does not end.
        const block = this.#arena.allocate('uint8', TEXT_ROOM + 1).fill(0x55);
        block.set(TEXT_ROOM, 0);
        this.#result = () => block.address;
        return this.#memory.guard('result', block);
      }
      case 'room':
        return this.#number('room', 'int32', TEXT_ROOM);
      case 'hidden':
        return this.#bytesAt(slot.at).length;
    }
  }

  #parameter(slot: Parameter): number | bigint {
    const { at, name, role } = slot;
    const argument = this.#args[at]!;
    if (role.kind === 'value') return this.#number(name, this.#library.cellType(role.cell), Number(argument));
    if (role.kind === 'mpi') {
      if (role.type === 'MPI_Comm*') return this.#output(name, 'int32', 1).address;
      return this.#number(name, 'int32', this.#library.mpiHandle(role.type, 'fortran'));
    }
    const standIn = argument === 0 ? standInFor(this.#routine, name) : undefined;
    if (standIn?.kind === 'alias') {
      const other = planOf(this.#routine).parameters.findIndex((one) => one.name === standIn.of);
      return Number(this.#args[other]) + standIn.plus * this.#bytesOf('num');
    }
    if (standIn?.kind === 'no file') return this.#number(name, 'int32', -1);
    if (role.kind === 'stream') {
      const unit = unitFor(Number(argument), role.mode);
      this.#afterwards.push(unit.close);
      return this.#number(name, 'int32', unit.descriptor);
    }
    // A Fortran text does not end in a null character.
    if (role.kind === 'text') return this.#input(name, 'uint8', this.#bytesAt(at));
    if (role.kind !== 'view' || !hasIndices(this.#routine)) return argument;
    this.#indices.set(slot, this.#output(name, 'int32', 2).write([UNWRITTEN, NARROW]));
    return this.#indices.get(slot)!.address;
  }

  /** Gives each view the address that its index stands for. */
  #pointAtIndices(): void {
    const addresses = new Map([...this.#indices].map(([slot, block]) => [slot.name, this.#addressFrom(block)]));
    for (const { name, at } of this.#indices.keys()) {
      const address = addresses.get(name)!;
      const isAbsent = indicesOfAbsent(name).some((other) => addresses.get(other) === address);
      koffi.encode(BigInt(this.#args[at]!), 'int64', isAbsent ? 0 : address);
    }
  }

  #addressFrom(block: Block): number {
    const { address: base, cellBytes } = this.#base;
    const [low, high] = block.read() as [number, number];
    if (high !== NARROW) return base + (high * 2 ** 32 + (low >>> 0) - 1) * cellBytes;
    if (low === UNWRITTEN) return UNWRITTEN;
    // A 32-bit index cannot span the address space, which fortran/header reports. Here its low half is enough.
    const named = this.#addressesInC().find((address) => (((address - base) / cellBytes + 1) | 0) === low);
    return named ?? base + (low - 1) * cellBytes;
  }

  #addressesInC(): number[] {
    const cells = this.#arena.allocate('int64', this.#args.length).fill(0);
    const isView = (at: number) => planOf(this.#routine).parameters[at]!.kind === 'view';
    this.#library.routine(this.#routine)!(
      ...this.#args.map((given, at) => (isView(at) ? cells.address + 8 * at : at === 0 ? given : 0)),
    );
    return cells.read();
  }

  #number(name: string, type: CellType, value: number): number {
    return this.#input(name, type, [value]);
  }

  #input(name: string, type: CellType, cells: readonly number[]): number {
    const block = this.#arena.allocate(type, cells.length).write(cells);
    return this.#memory.guard(name, block, block.read());
  }

  #output(name: string, type: CellType, cells: number): Block {
    const block = this.#arena.allocate(type, cells).fill(UNWRITTEN);
    this.#memory.guard(name, block);
    return block;
  }

  #bytesAt(at: number): number[] {
    return [...Buffer.from(koffi.decode.string(BigInt(this.#args[at]!)))];
  }

  #bytesOf(cell: Cell): number {
    return CELL_BYTES[this.#library.cellType(cell)];
  }
}
