import { setImmediate } from "node:timers/promises";
import { eq, inArray } from "drizzle-orm";
import type { CampaignId } from "./campaigns.ts";
import type { Db } from "./database.ts";
import { campaigns, channels, log } from "./schema.ts";

const ENTRIES_A_BATCH = 500;

/** Takes a campaign out of play at once. `purge` then deletes it. */
export function hideCampaign(db: Db, campaign: CampaignId): void {
  db.update(campaigns).set({ hidden: true }).where(eq(campaigns.id, campaign)).run();
  db.delete(channels).where(eq(channels.campaign, campaign)).run();
}

/** Deletes in batches, since SQLite blocks the process and other tables are waiting. */
export async function purge(db: Db, campaign: CampaignId): Promise<void> {
  const batch = db.select({ id: log.id }).from(log).where(eq(log.campaign, campaign)).limit(ENTRIES_A_BATCH);
  while (db.delete(log).where(inArray(log.id, batch)).run().changes > 0) await setImmediate();
  db.delete(campaigns).where(eq(campaigns.id, campaign)).run();
}
