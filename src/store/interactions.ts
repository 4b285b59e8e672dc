import { eq, lte } from "drizzle-orm";
import { type Db, prepared } from "./database.ts";
import { interactions } from "./schema.ts";
import { slot, slots } from "./slots.ts";

/** Far more than can arrive before Discord stops delivering one again. */
const KEPT = 20_000;
const SWEEP_EVERY = 500;

const statements = prepared((db) => ({
  find: db
    .select()
    .from(interactions)
    .where(eq(interactions.id, slot("id")))
    .prepare(),
  add: db.insert(interactions).values(slots("id")).prepare(),
}));

export function wasApplied(db: Db, id: string): boolean {
  return statements(db).find.get({ id }) !== undefined;
}

export function markApplied(db: Db, id: string): void {
  const order = Number(statements(db).add.run({ id }).lastInsertRowid);
  if (order % SWEEP_EVERY === 0) {
    db.delete(interactions)
      .where(lte(interactions.order, order - KEPT))
      .run();
  }
}
