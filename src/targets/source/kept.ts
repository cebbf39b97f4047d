import { createHash, randomBytes } from 'node:crypto';
import { copyFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, entryName } from '../cache/location.ts';

/** A file that a build makes, and all that its content depends on. */
export interface Product {
  readonly path: string;
  readonly inputs: string;
}

/** Files from earlier builds. Each is written whole under the digest of its inputs, so runs can share them unlocked. */
export class Kept {
  readonly #folder: string;

  /** `compiler` is what the compiler says of its version. */
  constructor(compiler: string) {
    this.#folder = join(cacheFolder(), entryName('objects', compiler));
    mkdirSync(this.#folder, { recursive: true });
  }

  /** Puts in place the products that were made before, in order, and gives those that are still to be made. */
  restore<One extends Product>(products: readonly One[]): One[] {
    return products.filter((product) => {
      if (hasContent(product.path)) return false;
      const kept = this.#fileOf(product);
      if (hasContent(kept)) copyFileSync(kept, product.path);
      return !hasContent(product.path);
    });
  }

  /** In reverse order, so that whoever finds bison's parser also finds the header that came with it. */
  keep(products: readonly Product[]): void {
    for (const product of products.filter(({ path }) => hasContent(path)).reverse()) {
      const kept = this.#fileOf(product);
      const part = `${kept}.${randomBytes(6).toString('hex')}`;
      copyFileSync(product.path, part);
      renameSync(part, kept);
    }
  }

  #fileOf({ inputs }: Product): string {
    return join(this.#folder, createHash('sha256').update(inputs).digest('hex'));
  }
}

function hasContent(path: string): boolean {
  const status = statSync(path, { throwIfNoEntry: false });
  return status?.isFile() === true && status.size > 0;
}
