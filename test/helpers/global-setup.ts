import { defaultSpec, obtain } from '../../src/targets/obtain.ts';

/** Builds Scotch once, with its progress shown, instead of inside whichever test comes first. */
export async function setup() {
  await obtain(defaultSpec(), { onProgress: (step) => console.log(step) });
}
