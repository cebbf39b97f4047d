import koffi from 'koffi';
import { addressOf } from './libc.ts';

const THREAD_MULTIPLE = 3;

/** MPICH's handles are integers, and the same in all libraries of its ABI. Open MPI's are addresses of its objects. */
const MPICH = { world: 0x44000000, int32: 0x4c000439, int64: 0x4c00043a };
const OPEN_MPI = { world: 'ompi_mpi_comm_world', int32: 'ompi_mpi_int32_t', int64: 'ompi_mpi_int64_t' };

export type MpiHandles = Readonly<Record<keyof typeof MPICH, number>>;

export interface Mpi {
  readonly rank: number;
  readonly ranks: number;
  readonly handles: MpiHandles;
}

/** Joins the job that the launcher started. A threaded PT-Scotch needs full thread support. */
export function startMpi(path: string): Mpi {
  const library = koffi.load(path, { global: true });
  const isOpenMpi = addressOf(library, OPEN_MPI.world) !== undefined;
  const handleOf = (name: keyof MpiHandles) => (isOpenMpi ? Number(addressOf(library, OPEN_MPI[name])) : MPICH[name]);
  const handles = { world: handleOf('world'), int32: handleOf('int32'), int64: handleOf('int64') };
  const initThread = library.func('int MPI_Init_thread(void *, void *, int, void *)');
  const status = initThread(null, null, THREAD_MULTIPLE, new Int32Array(1));
  if (status !== 0) throw new Error(`MPI_Init_thread returned ${status}`);
  const ask = (routine: string) => {
    const answer = new Int32Array(1);
    library.func(routine, 'int', ['uintptr_t', 'void *'])(handles.world, answer);
    return answer[0]!;
  };
  return { rank: ask('MPI_Comm_rank'), ranks: ask('MPI_Comm_size'), handles };
}
