import { defaultSpec, obtain } from '../../src/targets/obtain.ts';

/** Builds Scotch once and in view, instead of silently inside whichever test comes first. */
export async function setup() {
  await obtain(defaultSpec(), { onProgress: (step) => console.log(step) });
}
