/** The newest release that can be obtained. It comes with its header, in 64 bits only. */
export const NEWEST_TARGET = 'pypi:scotchpy64';

/** Every release that can be obtained, oldest first. */
export const RELEASE_TARGETS = [
  'default',
  'debian',
  ...['7.0.4', '7.0.5', '7.0.6', '7.0.8', '7.0.10', '7.0.11'].map((version) => `conda:${version}`),
  'pypi:pyscotch',
  NEWEST_TARGET,
];

/** No release comes prebuilt with sanitizers, and only this one's source can be obtained. */
export const SANITIZED_TARGET = 'sanitize:default';

export const NEWEST_MPI_TARGET = 'mpi:conda:7.0.11';

/** The same for PT-Scotch. */
export const MPI_RELEASE_TARGETS = RELEASE_TARGETS.filter((spec) => /^(debian|conda:)/.test(spec)).map(
  (spec) => `mpi:${spec}`,
);
