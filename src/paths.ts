import { fileURLToPath } from "node:url";

/** A file that ships in the package. Both src/ and the bundles in dist/ sit directly under its root. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
