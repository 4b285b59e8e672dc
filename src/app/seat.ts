import type { Campaign } from "../rules/campaign.ts";
import type { Die } from "../rules/dice.ts";
import type { Kinds } from "../rules/kinds.ts";
import type { Character } from "../rules/party/character.ts";
import { type Scene, sceneOf } from "../rules/play.ts";
import { SETTINGS, settingOf } from "../rules/settings.ts";
import { blankCampaign } from "../rules/start.ts";
import { type CampaignId, loadCampaign } from "../store/campaigns.ts";
import type { Db } from "../store/database.ts";
import { campaignIn } from "../store/directory.ts";
import { gmsOf, type Players, playersOf } from "../store/people.ts";
import type { Table } from "../views/table.ts";
import type { Origin } from "./request.ts";

export interface Caller {
  origin: Origin;
  /** For reading. Writes go in a deed, which the shell commits. */
  db: Db;
  /** Fresh randomness, for rolls that the clock does not make. */
  die: Die;
}

/** A caller at a campaign's table. */
export interface Seat<K extends Kinds = Kinds> extends Caller, Table<K> {
  id: CampaignId;
  campaign: Campaign<K>;
  isGm: boolean;
  players: Players;
}

/** A caller in a channel that may have no campaign. */
export interface Visitor extends Caller {
  seat: Seat | undefined;
}

export function isGmOf({ db, origin }: Caller, campaign: CampaignId): boolean {
  // The role that everyone holds has the server's id, and Discord leaves it out of a member's list.
  const roles = [...origin.roles, origin.server];
  return gmsOf(db, campaign).some(({ kind, id }) => (kind === "user" ? id === origin.user : roles.includes(id)));
}

/** A thread plays its own campaign if it has one, and otherwise its channel's. */
export function takeSeat(caller: Caller): Seat | undefined {
  const { db, origin } = caller;
  const id =
    campaignIn(db, origin.server, origin.channel) ??
    (origin.parent ? campaignIn(db, origin.server, origin.parent) : undefined);
  if (id === undefined) return undefined;
  const campaign = loadCampaign(db, id);
  const scene = sceneOf(campaign, settingOf(campaign));
  return { ...caller, ...scene, id, campaign, isGm: isGmOf(caller, id), players: playersOf(db, id) };
}

/** The same seat, once its campaign has changed. */
export function reseated<K extends Kinds>(seat: Seat<K>, campaign: Campaign<K>): Seat<K> {
  return { ...seat, campaign, orders: campaign.orders };
}

/** The channel's campaign, or else a blank one of the default setting. */
export function sceneFor({ seat }: Visitor): Scene {
  return seat ?? sceneOf(blankCampaign(SETTINGS[0], "", ""), SETTINGS[0]);
}

export function playedBy<K extends Kinds>(seat: Seat<K>): Character<K>[] {
  return seat.campaign.characters.filter(({ id }) => seat.players.get(id) === seat.origin.user);
}
