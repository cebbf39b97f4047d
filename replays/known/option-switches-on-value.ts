import { contextOptions } from '../../properties/context/options.ts';
import { excuse } from '../../src/property/index.ts';

// The routine chooses its branch by the value, not by the option, so the branch that fixes the seed never runs.
export default [
  excuse(contextOptions, ['deterministic-fixes-seed'], ({ settings }, outputs) =>
    settings.every(
      ({ option }, at) => option !== 0 || outputs.number(`${at + 1}.fixedSeed`) === outputs.number(`${at}.fixedSeed`),
    ),
  ),
];
