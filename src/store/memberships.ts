import { and, eq, isNotNull, lte } from "drizzle-orm";
import type { CampaignId } from "./campaigns.ts";
import { type Db, transaction } from "./database.ts";
import { hideCampaign, purge, scrub } from "./purge.ts";
import { campaigns, drafts, memberships } from "./schema.ts";

export const DAYS_KEPT = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Takes the whole list, so that a removal while the bot was off, or a write that failed, is made good by the next. */
export function recordMemberships(db: Db, servers: ReadonlySet<string>, now: Date): void {
  const put = (server: string, endedAt: Date | null): unknown =>
    db
      .insert(memberships)
      .values({ server, endedAt })
      .onConflictDoUpdate({ target: memberships.server, set: { endedAt } })
      .run();

  transaction(db, () => {
    const known = db.select().from(memberships).all();
    const current = new Set(known.filter(({ endedAt }) => endedAt === null).map(({ server }) => server));
    for (const server of servers) if (!current.has(server)) put(server, null);
    for (const server of current) if (!servers.has(server)) put(server, now);
  });
}

/** Starts a departed server's days afresh. */
export function reprieve(db: Db, server: string, now: Date): void {
  const departed = and(eq(memberships.server, server), isNotNull(memberships.endedAt));
  db.update(memberships).set({ endedAt: now }).where(departed).run();
}

/** Deletes all that is stored for the servers that removed the bot long enough ago, and returns how many they were. */
export async function forgetDeparted(db: Db, now: Date): Promise<number> {
  const overdue = lte(memberships.endedAt, new Date(now.getTime() - DAYS_KEPT * DAY_MS));
  const departed = transaction(db, () => {
    const servers = db.delete(memberships).where(overdue).returning().all();
    return servers.map(({ server }) => giveUp(db, server));
  });
  for (const campaign of departed.flat()) await purge(db, campaign);
  if (departed.length > 0) scrub(db);
  return departed.length;
}

function giveUp(db: Db, server: string): CampaignId[] {
  db.delete(drafts).where(eq(drafts.server, server)).run();
  const rows = db.select({ id: campaigns.id }).from(campaigns).where(eq(campaigns.server, server)).all();
  const ids = rows.map(({ id }) => id as CampaignId);
  for (const id of ids) hideCampaign(db, id);
  return ids;
}
