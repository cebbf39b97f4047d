import { architectureFiles, cutArchitectureFiles, keptWords } from '../../properties/mapping/architecture-files.ts';
import { archText, cutShort } from '../../properties/tasks/texts.ts';
import { hasUnbranchedLevel, type Signs, showing, touch } from '../../src/property/index.ts';
import { touchAction, wordsIn } from '../shared/sequence-steps.ts';

/** After a failure the reader frees the target. These types have no routine for that, or one that needs a parent. */
const UNSAFE_TO_FREE = /^(cmplt|hcub|mesh.D|torus.D|sub)$/;

const signs: Signs = { diesIn: /^(archLoad|archFree|archSubArch(Free|Load))$/, strays: 'writes' };

export default showing(signs, [
  touch(cutArchitectureFiles, (inputs) => UNSAFE_TO_FREE.test(String(keptWords(inputs)[0]))),
  touch(
    architectureFiles,
    ({ architecture }) => architecture.subsets !== undefined && hasUnbranchedLevel(architecture),
  ),
  ...touchAction('archLoad of a cut text', (job) =>
    UNSAFE_TO_FREE.test(wordsIn(cutShort(archText(job), job.amount))[0]!),
  ),
]);
