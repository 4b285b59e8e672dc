import type { z } from "zod";
import type { Fact } from "./facts.ts";
import type { Kinds } from "./kinds.ts";
import type { Scene } from "./play.ts";

/** Puts the facts that it knows into lines of plain text, and passes over the rest. */
export interface Narrator<K extends Kinds = Kinds> {
  /** A day or less, with all its working. */
  tell(facts: readonly Fact<K>[], scene: Scene<K>): string[];
  /** Many days at once: totals, and what still matters. Without it, they are told in full. */
  sumUp?(facts: readonly Fact<K>[], scene: Scene<K>): string[];
}

export type FactSchemas = readonly z.ZodType<{ kind: string }>[];
export type FactOf<S extends FactSchemas> = z.infer<S[number]>;

type Wordings<F extends { kind: string }, K extends Kinds> = {
  [One in F as One["kind"]]: (fact: One, scene: Scene<K>) => string | string[];
};

/** A narrator that words each fact by itself. The table must cover every kind in the schemas. */
export function eachFact<S extends FactSchemas, K extends Kinds = Kinds>(table: Wordings<FactOf<S>, K>): Narrator<K> {
  const wordings = table as object as Partial<Record<string, (fact: Fact<K>, scene: Scene<K>) => string | string[]>>;
  const kinds = new Set(Object.keys(table));
  return {
    tell: (facts, scene) =>
      facts.filter(({ kind }) => kinds.has(kind)).flatMap((fact) => wordings[fact.kind]?.(fact, scene) ?? []),
  };
}

export function ofKind<F extends { kind: string }, Kind extends F["kind"]>(
  facts: readonly F[],
  kind: Kind,
): Extract<F, { kind: Kind }>[] {
  return facts.filter((fact): fact is Extract<F, { kind: Kind }> => fact.kind === kind);
}
