/** How a user comes to meet a failure, with the most exposed first. */
export const EXPOSURES = ['ordinary', 'unusual', 'bad-input', 'manual'] as const;

export type Exposure = (typeof EXPOSURES)[number];

export const EXPOSURE_MEANINGS: Readonly<Record<Exposure, string>> = {
  ordinary: 'valid input, with a default or flag-built strategy',
  unusual: 'a corner of the valid input, a hand-written strategy string, or an allocation that fails',
  'bad-input': 'damaged or invalid input',
  manual: 'the library does what its authors meant, and the manual is stale',
};

/** With none, `ordinary`: a failure that cannot be placed must not sink to the end of a list. */
export function mostExposed(exposures: readonly (Exposure | undefined)[]): Exposure {
  return EXPOSURES.find((exposure) => exposures.includes(exposure)) ?? 'ordinary';
}
