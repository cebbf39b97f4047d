import { basename } from 'node:path';
import koffi, { type LibraryHandle } from 'koffi';
import { NEEDS_MPI } from '../../../model/distribution.ts';
import { cName, type RoutineName, routineNames, routines } from '../../../model/routines/index.ts';
import { planOf } from '../../../model/routines/plans.ts';
import type { Cell, Layer, Role, Routine, Structure } from '../../../model/routines/roles.ts';
import { PARALLEL_SIZE_ROUTINES, SIZE_ROUTINES } from '../../../model/routines/sizes.ts';
import { rethrowShortage } from '../../../support/machine-error.ts';
import { messageOf } from '../../../support/user-error.ts';
import { definedIn } from '../../../targets/common/elf.ts';
import type { LibraryFiles } from '../../../targets/common/supply.ts';
import { layerSymbols } from '../../../targets/prebuilt/layers.ts';
import type { CellType } from './arena.ts';
import { loadBoundTo } from './binder.ts';
import { addressOf } from './libc.ts';
import type { MpiHandles } from './mpi.ts';

export type NativeFunction = (...args: unknown[]) => number | bigint | undefined;

/** What a library says of itself once it is loaded. */
export interface LibraryFacts {
  readonly version: string;
  readonly width: 32 | 64;
  readonly suffix: string;
  /** Where its `graphInit` was loaded. Two libraries with one address are really one. */
  readonly address: string;
}

/** For releases that cannot tell a structure's size: several times the largest that any of them has. */
const AMPLE_STRUCTURE_BYTES = 2048;

/** Unloading happens when a handle is collected, so preloaded libraries are held here. */
const preloaded: LibraryHandle[] = [];

/** One build of Scotch. It is loaded locally and called through its own handle, so no symbol comes from another. */
export class Library {
  readonly facts: LibraryFacts;
  readonly files: LibraryFiles;
  readonly #handle: LibraryHandle;
  readonly #suffix: string;
  readonly #mpi: MpiHandles | undefined;
  /** In the order of `routineNames`. Null for a routine that is absent. */
  readonly #bound = routineNames.map((): NativeFunction | null | undefined => undefined);
  /** A layer's handle, or why there is none. */
  readonly #layers = new Map<Layer, LibraryHandle | string>();
  readonly #sizes = new Map<Structure, number>();

  constructor(files: LibraryFiles, mpi?: MpiHandles) {
    this.#mpi = mpi;
    this.files = files;
    for (const path of files.preload) preloaded.push(koffi.load(path, { global: true }));
    this.#handle = koffi.load(files.path);
    const suffix = [...files.suffixes, '', '_32', '_64'].find((end) =>
      addressOf(this.#handle, `SCOTCH_graphInit${end}`),
    );
    if (suffix === undefined) throw new Error('it does not export SCOTCH_graphInit, with or without a suffix');
    this.#suffix = suffix;
    const address = String(addressOf(this.#handle, `SCOTCH_graphInit${suffix}`));
    this.facts = { version: this.#version(), width: this.#width(), suffix, address };
  }

  /** The routine, ready to call with addresses for pointers; nothing if this build does not export it. */
  routine(name: RoutineName): NativeFunction | undefined {
    return this.routineAt(planOf(name).index);
  }

  /** The same by its place in `routineNames`. */
  routineAt(index: number): NativeFunction | undefined {
    if (this.#bound[index] === undefined) this.#bound[index] = this.#bind(routineNames[index]!) ?? null;
    return this.#bound[index] ?? undefined;
  }

  whyAbsent(name: RoutineName): string {
    const { layer }: Routine = routines[name];
    const handle = layer && this.#layer(layer);
    return typeof handle === 'string' ? handle : `the library does not export ${cName(name)}`;
  }

  /** The symbols of this file, and of the Scotch that it wraps, that a program linked to it can resolve. */
  exports(): string[] {
    return definedIn([this.files.path, this.files.wrapped]).filter((name) => addressOf(this.#handle, name));
  }

  mpiHandle(type: (Role & { kind: 'mpi' })['type']): number {
    if (type === 'MPI_Comm*') return 0;
    return this.#mpi![type === 'MPI_Comm' ? 'world' : (`int${this.facts.width}` as const)];
  }

  cellType(cell: Cell): CellType {
    if (cell === 'num') return this.facts.width === 64 ? 'int64' : 'int32';
    if (cell === 'byte') return 'uint8';
    return cell === 'int' ? 'int32' : cell;
  }

  bytesOf(structure: Structure): number {
    const known = this.#sizes.get(structure);
    if (known !== undefined) return known;
    const name = SIZE_ROUTINES[structure] ?? PARALLEL_SIZE_ROUTINES[structure];
    const sizeOf = name && this.routine(name);
    const bytes = sizeOf ? Number(sizeOf()) : AMPLE_STRUCTURE_BYTES;
    this.#sizes.set(structure, bytes);
    return bytes;
  }

  #bind(name: RoutineName): NativeFunction | undefined {
    const { returns, parameters, layer }: Routine = routines[name];
    const types = Object.values(parameters).map((role) => this.#parameterType(role));
    const find = (within?: Layer) => this.#find(cName(name), this.#resultType(returns), types, within);
    // Debian's libptscotch holds a copy of Scotch, with a random generator of its own. A rank must seed that one.
    return (this.#mpi && find(layer ?? 'parallel')) ?? find(layer);
  }

  /** The width of a `SCOTCH_Idx` is a build option that the library does not tell, so only its low half is read. */
  #resultType(returns: Routine['returns']): string {
    if (typeof returns === 'object' || returns === 'text') return 'uintptr_t';
    if (returns === 'void') return returns;
    return this.cellType(returns === 'num' ? 'num' : 'int');
  }

  #parameterType(role: Role): string {
    return role.kind === 'value' ? this.cellType(role.cell) : 'uintptr_t';
  }

  #version(): string {
    const numbers = [new Int32Array(1), new Int32Array(1), new Int32Array(1)];
    this.#require('SCOTCH_version', 'void', ['void *', 'void *', 'void *'])(...numbers);
    return numbers.join('.');
  }

  #width(): 32 | 64 {
    const width = 8 * Number(this.#require('SCOTCH_numSizeof', 'int', [])());
    if (width !== 32 && width !== 64) throw new Error(`it says that its integers have ${width} bits`);
    return width;
  }

  #require(name: string, result: string, parameters: string[]): NativeFunction {
    const found = this.#find(name, result, parameters);
    if (!found) throw new Error(`it does not export ${name}${this.#suffix}`);
    return found;
  }

  /** Suffixed builds leave some names bare. */
  #find(name: string, result: string, parameters: string[], layer?: Layer): NativeFunction | undefined {
    const handle = layer ? this.#layer(layer) : this.#handle;
    if (typeof handle === 'string') return undefined;
    const candidates = layer ? layerSymbols(name, this.#suffix) : [name + this.#suffix, name];
    const exported = candidates.find((candidate) => addressOf(handle, candidate));
    return exported === undefined ? undefined : handle.func(exported, result, parameters);
  }

  #layer(layer: Layer): LibraryHandle | string {
    if (!this.#layers.has(layer)) this.#layers.set(layer, loadLayer(this.files, layer));
    return this.#layers.get(layer)!;
  }
}

function loadLayer({ path, layers }: LibraryFiles, layer: Layer): LibraryHandle | string {
  const file = layers?.[layer];
  if (!file && layer === 'parallel') return NEEDS_MPI;
  if (!file) return `no libscotchmetis beside this library has the interface of METIS ${layer.at(-1)}`;
  try {
    // Where both define a name, PT-Scotch's wins, as it does in a linked program.
    return layer === 'parallel' ? loadBoundTo(file, path) : loadBoundTo(path, file);
  } catch (error) {
    rethrowShortage(error);
    return `${basename(file)} does not load: ${messageOf(error)}`;
  }
}
