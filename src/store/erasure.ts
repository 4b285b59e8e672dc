import { setImmediate } from "node:timers/promises";
import { and, eq, gt, inArray, like, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { type Db, transaction } from "./database.ts";
import { scrub } from "./purge.ts";
import { campaigns, changes, drafts, gms, log, players } from "./schema.ts";

const ENTRIES_A_BATCH = 100;

/** Takes a user's id out of all that is stored for a server. The game itself is left as it is. */
export async function eraseUser(db: Db, server: string, user: string): Promise<void> {
  const ofServer = db.select({ id: campaigns.id }).from(campaigns).where(eq(campaigns.server, server));
  for (const { id } of ofServer.all()) await eraseFromLog(db, id, user);
  // Rights go last, so that an erasure cut short leaves the user their place at the table.
  transaction(db, () => {
    db.delete(gms)
      .where(and(inArray(gms.campaign, ofServer), eq(gms.kind, "user"), eq(gms.id, user)))
      .run();
    db.delete(players)
      .where(and(inArray(players.campaign, ofServer), eq(players.user, user)))
      .run();
    db.update(changes)
      .set({ user: null })
      .where(and(inArray(changes.campaign, ofServer), eq(changes.user, user)))
      .run();
    db.delete(drafts)
      .where(and(eq(drafts.server, server), eq(drafts.user, user)))
      .run();
  });
  scrub(db);
}

async function eraseFromLog(db: Db, campaign: number, user: string): Promise<void> {
  // This is what Discord sends when somebody is mentioned in a note.
  const mention = `<@${user}>`;
  const unmentioned = (column: SQLiteColumn): SQL => sql`replace(${column}, ${mention}, '@someone')`;
  const theirs = or(eq(log.user, user), like(log.facts, `%${mention}%`), like(log.secrets, `%${mention}%`));
  const erased = {
    user: sql`nullif(${log.user}, ${user})`,
    facts: unmentioned(log.facts),
    secrets: unmentioned(log.secrets),
  };

  for (let after: number | undefined = 0; after !== undefined; await setImmediate()) {
    const unread: SQL | undefined = and(eq(log.campaign, campaign), gt(log.id, after));
    const rows = db.select({ id: log.id }).from(log).where(unread).orderBy(log.id).limit(ENTRIES_A_BATCH).all();
    const batch = rows.map(({ id }) => id);
    db.update(log)
      .set(erased)
      .where(and(inArray(log.id, batch), theirs))
      .run();
    after = batch.at(-1);
  }
}
