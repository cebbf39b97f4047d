import koffi from 'koffi';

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
  const addressOf = (name: string) => Number(koffi.address(library.symbol(name)));
  let handles: MpiHandles = MPICH;
  try {
    handles = { world: addressOf(OPEN_MPI.world), int32: addressOf(OPEN_MPI.int32), int64: addressOf(OPEN_MPI.int64) };
  } catch {
    // It is not Open MPI.
  }
  const status = library.func('int MPI_Init_thread(void *, void *, int, void *)')(
    null,
    null,
    THREAD_MULTIPLE,
    new Int32Array(1),
  );
  if (status !== 0) throw new Error(`MPI_Init_thread returned ${status}`);
  const ask = (routine: string) => {
    const answer = new Int32Array(1);
    library.func(routine, 'int', ['uintptr_t', 'void *'])(handles.world, answer);
    return answer[0]!;
  };
  return { rank: ask('MPI_Comm_rank'), ranks: ask('MPI_Comm_size'), handles };
}
