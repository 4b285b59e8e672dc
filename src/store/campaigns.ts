import { and, eq, sql } from "drizzle-orm";
import isEqual from "fast-deep-equal";
import type { Campaign } from "../rules/campaign.ts";
import type { Character } from "../rules/party/character.ts";
import { type Db, prepared } from "./database.ts";
import { checkCampaign } from "./document.ts";
import { campaigns, characters, stores } from "./schema.ts";
import { slot, slots } from "./slots.ts";

/** Only a query that is scoped to a server hands one of these out, so all that takes one is scoped too. */
export type CampaignId = number & { readonly scoped: unique symbol };

const statements = prepared((db) => {
  const campaign = slot("campaign");
  const columns = slots("name", "setting", "minute", "game", "state", "secret");
  const character = slots("name", "race", "con", "away", "dead", "sheet", "condition");
  const excluded = (names: string[]) => Object.fromEntries(names.map((name) => [name, sql.raw(`excluded.${name}`)]));
  return {
    read: db.select().from(campaigns).where(eq(campaigns.id, campaign)).prepare(),
    update: db
      .update(campaigns)
      .set(Object.fromEntries(Object.entries(columns)))
      .where(eq(campaigns.id, campaign))
      .prepare(),
    readCharacters: db
      .select()
      .from(characters)
      .where(eq(characters.campaign, campaign))
      .orderBy(characters.id)
      .prepare(),
    putCharacter: db
      .insert(characters)
      .values({ ...slots("campaign", "id"), ...character })
      .onConflictDoUpdate({ target: [characters.campaign, characters.id], set: excluded(Object.keys(character)) })
      .prepare(),
    dropCharacter: db
      .delete(characters)
      .where(and(eq(characters.campaign, campaign), eq(characters.id, slot("id"))))
      .prepare(),
    readStocks: db.select().from(stores).where(eq(stores.campaign, campaign)).orderBy(stores.holder).prepare(),
    putStock: db
      .insert(stores)
      .values(slots("campaign", "holder", "most", "portions"))
      .onConflictDoUpdate({ target: [stores.campaign, stores.holder], set: excluded(["most", "portions"]) })
      .prepare(),
    dropStock: db
      .delete(stores)
      .where(and(eq(stores.campaign, campaign), eq(stores.holder, slot("holder"))))
      .prepare(),
  };
});

type CampaignRow = Omit<typeof campaigns.$inferInsert, "server">;

function campaignRow({
  name,
  setting,
  minute,
  state,
  secret,
  characters: _,
  stocks: __,
  ...game
}: Campaign): CampaignRow {
  return { name, setting, minute, state, secret, game };
}

function characterRow(campaign: CampaignId, character: Character): typeof characters.$inferInsert {
  const { id, name, race, con, away, dead, condition, ...sheet } = character;
  return { campaign, id, name, race, con, away, dead, condition, sheet };
}

export function loadCampaign(db: Db, campaign: CampaignId): Campaign {
  const { read, readCharacters, readStocks } = statements(db);
  const row = read.get({ campaign });
  if (!row) throw new Error(`Campaign ${campaign} is gone`);
  const members = readCharacters.all({ campaign }).map((member) => Object.assign(member, member.sheet));
  return checkCampaign(Object.assign(row, row.game, { characters: members, stocks: readStocks.all({ campaign }) }));
}

export function insertCampaign(db: Db, server: string, campaign: Campaign, { hidden = false } = {}): CampaignId {
  const row = { ...campaignRow(campaign), server, hidden };
  const id = db.insert(campaigns).values(row).returning({ id: campaigns.id }).get().id as CampaignId;
  saveCampaign(db, id, { ...campaign, characters: [], stocks: [] }, campaign);
  return id;
}

/** Writes only the characters and stocks that differ from `before`. */
export function saveCampaign(db: Db, campaign: CampaignId, before: Campaign, after: Campaign): void {
  const { update, putCharacter, dropCharacter, putStock, dropStock } = statements(db);
  update.run({ ...campaignRow(after), campaign });

  const members = compare(before.characters, after.characters, ({ id }) => id);
  for (const character of members.changed) putCharacter.run(characterRow(campaign, character));
  for (const id of members.gone) dropCharacter.run({ campaign, id });

  const stocks = compare(before.stocks, after.stocks, ({ holder }) => holder);
  for (const stock of stocks.changed) putStock.run({ ...stock, campaign });
  for (const holder of stocks.gone) dropStock.run({ campaign, holder });
}

function compare<T>(
  before: readonly T[],
  after: readonly T[],
  keyOf: (item: T) => number,
): { changed: T[]; gone: number[] } {
  const old = new Map(before.map((item) => [keyOf(item), item]));
  const changed = after.filter((item) => !isEqual(item, old.get(keyOf(item))));
  for (const item of after) old.delete(keyOf(item));
  return { changed, gone: [...old.keys()] };
}
