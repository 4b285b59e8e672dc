import { type Placeholder, sql } from "drizzle-orm";

/** A placeholder of the same name for each column, to prepare a statement with. */
export function slots<const Name extends string>(...names: Name[]): Record<Name, Placeholder<Name>> {
  return Object.fromEntries(names.map((name) => [name, sql.placeholder(name)])) as Record<Name, Placeholder<Name>>;
}

export const slot = sql.placeholder;
