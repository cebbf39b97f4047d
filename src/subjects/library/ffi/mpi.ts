import koffi, { type LibraryHandle } from 'koffi';
import type { ThreadLevel } from '../../../model/program.ts';
import { addressOf } from './libc.ts';

/** The same in Open MPI and MPICH. */
export const THREAD_LEVELS: Record<ThreadLevel, number> = { single: 0, funneled: 1, multiple: 3 };

/** MPICH's handles are integers, and the same in all libraries of its ABI. Open MPI's are addresses of its objects. */
const MPICH = { world: 0x44000000, int32: 0x4c000439, int64: 0x4c00043a };
const OPEN_MPI = { world: 'ompi_mpi_comm_world', int32: 'ompi_mpi_int32_t', int64: 'ompi_mpi_int64_t' };

/** The sender of a longer message waits until it is received. */
const LONGEST_STRAY = 1 << 18;

type Handles = Readonly<Record<keyof typeof MPICH, number>>;

export type MpiHandles = Readonly<Record<'c' | 'fortran', Handles>>;

export interface Mpi {
  readonly rank: number;
  readonly ranks: number;
  readonly handles: MpiHandles;
  /** Discards the messages that earlier cases sent and never received. All ranks call it. */
  drain(): void;
}

/** Joins the job that the launcher started. */
export function startMpi(path: string, level: ThreadLevel): Mpi {
  const library = koffi.load(path, { global: true });
  const isOpenMpi = addressOf(library, OPEN_MPI.world) !== undefined;
  const c = isOpenMpi ? eachHandle((name) => Number(addressOf(library, OPEN_MPI[name]))) : MPICH;
  const initThread = library.func('int MPI_Init_thread(void *, void *, int, void *)');
  const status = initThread(null, null, THREAD_LEVELS[level], new Int32Array(1));
  if (status !== 0) throw new Error(`MPI_Init_thread returned ${status}`);
  const ask = (routine: string) => {
    const answer = new Int32Array(1);
    library.func(routine, 'int', ['uintptr_t', 'void *'])(c.world, answer);
    return answer[0]!;
  };
  const toFortran = (name: keyof Handles) =>
    library.func(`int MPI_${name === 'world' ? 'Comm' : 'Type'}_c2f(uintptr_t)`)(c[name]);
  const fortran = isOpenMpi ? eachHandle(toFortran) : MPICH;
  return {
    rank: ask('MPI_Comm_rank'),
    ranks: ask('MPI_Comm_size'),
    handles: { c, fortran },
    drain: drainer(library, c, isOpenMpi),
  };
}

/** PT-Scotch uses the caller's communicator as it is, so a later case would take such a message for its own. */
function drainer(library: LibraryHandle, { world, int32 }: Handles, isOpenMpi: boolean): () => void {
  const barrier = library.func('int MPI_Barrier(uintptr_t)');
  const probe = library.func('int MPI_Iprobe(int, int, uintptr_t, void *, void *)');
  const receive = library.func('int MPI_Recv(void *, int, uintptr_t, int, int, uintptr_t, void *)');
  const [anySource, anyTag] = [isOpenMpi ? -1 : -2, -1];
  const [isWaiting, status, message] = [new Int32Array(1), new Int32Array(16), new Int32Array(LONGEST_STRAY)];
  return () => {
    barrier(world);
    while (probe(anySource, anyTag, world, isWaiting, status) === 0 && isWaiting[0])
      receive(message, message.length, int32, anySource, anyTag, world, status);
    barrier(world);
  };
}

function eachHandle(handleOf: (name: keyof Handles) => number): Handles {
  return { world: handleOf('world'), int32: handleOf('int32'), int64: handleOf('int64') };
}
