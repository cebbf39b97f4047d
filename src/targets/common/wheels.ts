/** The packages on PyPI that bundle Scotch: the version to take by default, its Scotch, and where that is installed. */
export const WHEELS = {
  pyscotch: { version: '7.0.5', scotch: '7.0.13', folder: 'pyscotch/_libs' },
  scotchpy64: { version: '1.0.2', scotch: '7.0.16', folder: 'lib64' },
} as const;

export type Wheel = keyof typeof WHEELS;
