import { type ByRecipe, isByRecipe, type Recipe } from '../../model/graph/recipe.ts';
import { expand } from './expand.ts';
import { expandMesh } from './mesh.ts';

/** The graph that a case's value stands for. */
export const expanded = keepingTheLatest(expand);

export const expandedMesh = keepingTheLatest(expandMesh);

/** Each clause of a case asks for its graph, and two large ones at once might not fit. */
function keepingTheLatest<Kind extends Recipe, Value extends object>(expansion: (recipe: Kind) => Value) {
  let latest: { readonly key: string; readonly value: Value } | undefined;
  return (stored: Value | ByRecipe): Value => {
    if (!isByRecipe(stored)) return stored;
    const key = JSON.stringify(stored.recipe);
    if (latest?.key !== key) {
      // The old value can then be collected while the new one grows.
      latest = undefined;
      latest = { key, value: expansion(stored.recipe as Kind) };
    }
    return latest.value;
  };
}
