import { basename } from 'node:path';
import koffi, { type LibraryHandle } from 'koffi';
import { NEEDS_MPI } from '../../../model/distribution.ts';
import { slotsOf } from '../../../model/routines/fortran.ts';
import { cName, type RoutineName, routineNames, routines, wrappedBy } from '../../../model/routines/index.ts';
import { planOf } from '../../../model/routines/plans.ts';
import type { Cell, Layer, Role, Routine, Structure } from '../../../model/routines/roles.ts';
import { PARALLEL_SIZE_ROUTINES, SIZE_ROUTINES } from '../../../model/routines/sizes.ts';
import { rethrowShortage } from '../../../support/machine-error.ts';
import { messageOf } from '../../../support/user-error.ts';
import { definedIn } from '../../../targets/common/elf.ts';
import type { LibraryFiles } from '../../../targets/common/supply.ts';
import { linkedBy } from '../../../targets/prebuilt/dependencies.ts';
import { inspect } from '../../../targets/prebuilt/inspect.ts';
import { layerSymbols } from '../../../targets/prebuilt/layers.ts';
import type { CellType } from './arena.ts';
import { loadBoundTo } from './binder.ts';
import { addressOf } from './libc.ts';
import type { MpiHandles } from './mpi.ts';
import { declaring } from './spoilt-koffi.ts';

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

  /** The symbols that one of its files needs, and that neither it nor a library which it names has. */
  unrecordedIn(path: string): string[] {
    const file = inspect(path);
    if (file.kind !== 'library') return [];
    for (const layer of Object.keys(this.files.layers ?? {})) this.#layer(layer as Layer);
    // The loader may have taken the other width for a name, so Scotch's own files are read. It knows the system's.
    const named = linkedBy(file);
    const handle = koffi.load(path, { lazy: true });
    preloaded.push(handle);
    return [...file.loose]
      .filter((symbol) => !named.some(({ defined }) => defined.has(symbol)) && !addressOf(handle, symbol))
      .sort();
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

  mpiHandle(type: (Role & { kind: 'mpi' })['type'], language: keyof MpiHandles = 'c'): number {
    if (type === 'MPI_Comm*') return 0;
    return this.#mpi![language][type === 'MPI_Datatype' ? (`int${this.facts.width}` as const) : 'world'];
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
    const wrapped = wrappedBy(name);
    const types = wrapped
      ? slotsOf(wrapped).map(() => 'uintptr_t')
      : Object.values(parameters).map((role) => this.#parameterType(role));
    // Fortran compilers end a name with an underscore.
    const symbols = layerSymbols(cName(name), this.#suffix).map((symbol) => (wrapped ? `${symbol}_` : symbol));
    const find = (within?: Layer) => this.#find(symbols, wrapped ? 'void' : this.#resultType(returns), types, within);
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
    const found = this.#find([name + this.#suffix, name], result, parameters);
    if (!found) throw new Error(`it does not export ${name}${this.#suffix}`);
    return found;
  }

  /** Suffixed builds leave some names bare, so there are several `candidates`. */
  #find(
    candidates: readonly string[],
    result: string,
    parameters: string[],
    layer?: Layer,
  ): NativeFunction | undefined {
    const handle = layer ? this.#layer(layer) : this.#handle;
    if (typeof handle === 'string') return undefined;
    const exported = candidates.find((candidate) => addressOf(handle, candidate));
    return exported === undefined ? undefined : declaring(() => handle.func(exported, result, parameters));
  }

  #layer(layer: Layer): LibraryHandle | string {
    if (!this.#layers.has(layer)) this.#layers.set(layer, loadLayer(this.files, layer));
    return this.#layers.get(layer)!;
  }
}

const WHY_NO_LAYER: Record<Layer, string> = {
  metis3: 'no libscotchmetis beside this library has the interface of METIS 3',
  metis5: 'no libscotchmetis beside this library has the interface of METIS 5',
  esmumps: 'there is no libesmumps beside this library',
  parallel: NEEDS_MPI,
  parmetis: 'there is no libptscotchparmetis beside this library',
};

function loadLayer({ path, layers }: LibraryFiles, layer: Layer): LibraryHandle | string {
  const file = layers?.[layer];
  if (!file) return WHY_NO_LAYER[layer];
  try {
    // Where both define a name, PT-Scotch's wins, as it does in a linked program.
    if (layer === 'parallel') return loadBoundTo([file], path);
    return loadBoundTo(layer === 'parmetis' ? [layers.parallel!, path] : [path], file);
  } catch (error) {
    rethrowShortage(error);
    return `${basename(file)} does not load: ${messageOf(error)}`;
  }
}
