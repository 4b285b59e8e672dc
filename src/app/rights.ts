import type { Character } from "../rules/party/character.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import type { Change } from "../store/changes.ts";
import { campaignIn, campaignsOf, type Listing } from "../store/directory.ts";
import { type Caller, isGmOf, type Seat, type Visitor } from "./seat.ts";

/** `anywhere` works with no campaign, `table` is anyone in a campaign's channels, and `gm` is its GMs. */
export type Access = "anywhere" | "table" | "gm";

export const NO_CAMPAIGN = refuse(
  "No campaign is played in this channel. Go to its channel, or start one here with /campaign start.",
);

export function admit(access: Access, what: string, { seat }: Visitor): Refusal | undefined {
  if (access === "anywhere") return undefined;
  if (!seat) return NO_CAMPAIGN;
  return access === "gm" ? admitGm(seat, `use ${what}`) : undefined;
}

export function admitGm({ isGm, campaign }: Seat, deed: string): Refusal | undefined {
  return isGm ? undefined : refuse(`Only a GM of ${campaign.name} can ${deed}.`);
}

export function mayActFor(seat: Seat, character: Character): boolean {
  return seat.isGm || seat.players.get(character.id) === seat.origin.user;
}

/** Undoing a roll would let a player choose their luck. */
export function mayTakeBack(seat: Seat, change: Change): boolean {
  return seat.isGm || (change.user === seat.origin.user && !change.rolled && !change.secret);
}

export function campaignsRunBy(caller: Caller): Listing[] {
  return campaignsOf(caller.db, caller.origin.server).filter(({ id }) => isGmOf(caller, id));
}

/** The campaigns that the caller may list, delete and appoint GMs to. */
export function campaignsManagedBy(caller: Caller): Listing[] {
  return caller.origin.managesServer ? campaignsOf(caller.db, caller.origin.server) : campaignsRunBy(caller);
}

/** A campaign may move into a free channel. A thread of another campaign is free only to that one's GMs. */
export function checkChannelIsFree({ db, origin, seat }: Visitor): Refusal | undefined {
  if (!seat) return undefined;
  const { name } = seat.campaign;
  if (campaignIn(db, origin.server, origin.channel) !== undefined) {
    return refuse(`${name} is already played in this channel. Use another channel, or a thread.`);
  }
  return seat.isGm
    ? undefined
    : refuse(`This thread belongs to ${name}, so only its GMs can play another campaign in it.`);
}
