/** An implementation of MPI, with those that share its ABI. */
export interface Flavour {
  readonly title: string;
  /** Its name on conda-forge, which Debian also gives to its launcher. */
  readonly name: string;
  readonly debianPackage: string;
  readonly libraries: readonly string[];
  /** For a job on this machine alone: shared memory and loopback, with more ranks than cores. */
  readonly local: Readonly<Record<string, string>>;
}

export const OPEN_MPI: Flavour = {
  title: 'Open MPI',
  name: 'openmpi',
  debianPackage: 'openmpi-bin',
  libraries: ['libmpi.so.40'],
  local: {
    OMPI_ALLOW_RUN_AS_ROOT: '1',
    OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: '1',
    OMPI_MCA_pml: 'ob1',
    OMPI_MCA_btl: 'self,vader',
    OMPI_MCA_osc: '^ucx',
    OMPI_MCA_coll: 'basic,libnbc,self,tuned',
    OMPI_MCA_mpi_yield_when_idle: '1',
    // Turns off its signal handler, so that the launcher reports the signal of a crash.
    OMPI_MCA_opal_signal: '',
    // A rank lets no other process read its memory.
    OMPI_MCA_btl_vader_single_copy_mechanism: 'none',
    OMPI_MCA_smsc: '^cma',
    // Version 4 reads these.
    OMPI_MCA_plm_rsh_agent: 'sh',
    OMPI_MCA_rmaps_base_oversubscribe: '1',
    OMPI_MCA_hwloc_base_binding_policy: 'none',
    OMPI_MCA_oob_tcp_if_include: 'lo',
    OMPI_MCA_odls_base_sigkill_timeout: '0',
    // Version 5 reads these.
    PRTE_MCA_plm_ssh_agent: 'sh',
    PRTE_MCA_rmaps_default_mapping_policy: ':oversubscribe',
    PRTE_MCA_hwloc_default_binding_policy: 'none',
    PRTE_MCA_odls_base_sigkill_timeout: '0',
  },
};

export const MPICH: Flavour = {
  title: 'MPICH',
  name: 'mpich',
  debianPackage: 'mpich',
  libraries: ['libmpi.so.12', 'libmpich.so.12'],
  local: {
    HYDRA_LAUNCHER: 'fork',
    HYDRA_IFACE: 'lo',
    FI_PROVIDER: 'tcp,sockets',
    FI_TCP_IFACE: 'lo',
    FI_SOCKETS_IFACE: 'lo',
    UCX_TLS: 'self,posix',
    UCX_HANDLE_ERRORS: 'none',
    UCX_ERROR_SIGNALS: '',
    MPIR_CVAR_ENABLE_HEAVY_YIELD: '1',
    MPIR_CVAR_CH4_CMA_ENABLE: '0',
  },
};
