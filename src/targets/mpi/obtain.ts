import { dirname, join } from 'node:path';
import type { ParallelFiles } from '../../mpi/protocol.ts';
import { describeFiles } from '../prebuilt/describe.ts';
import type { ObtainOptions } from '../supply.ts';

export interface ParallelSupply {
  readonly builds: readonly ParallelFiles[];
  readonly notes: readonly string[];
}

export async function obtainParallel(spec: string, options: ObtainOptions): Promise<ParallelSupply> {
  const libraries = await describeFiles(spec.split(','), options);
  const env = {
    OMPI_ALLOW_RUN_AS_ROOT: '1',
    OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: '1',
    OMPI_MCA_rmaps_base_oversubscribe: '1',
    OMPI_MCA_hwloc_base_binding_policy: 'none',
    OMPI_MCA_mpi_yield_when_idle: '1',
    OMPI_MCA_pml: 'ob1',
    OMPI_MCA_btl: 'self,vader',
    OMPI_MCA_btl_vader_single_copy_mechanism: 'none',
    OMPI_MCA_oob_tcp_if_include: 'lo',
    OMPI_MCA_odls_base_sigkill_timeout: '0',
    OMPI_MCA_opal_signal: '',
  };
  const builds = libraries.map((library) => ({
    library: {
      ...library,
      preload: ['libmpi.so.40', ...library.preload, join(dirname(library.path), 'libptscotcherr.so')],
      layers: { parallel: join(dirname(library.path), 'libptscotch.so') },
    },
    mpi: 'libmpi.so.40',
    launcher: ['mpirun'] as const,
    env,
  }));
  return { builds, notes: [] };
}
