import { type Option, typed } from "../../src/app/options.ts";
import { campaignsManagedBy } from "../../src/app/rights.ts";
import type { Caller, Visitor } from "../../src/app/seat.ts";
import { type Refusal, refuse } from "../../src/rules/refusal.ts";
import { findByName, matching } from "../../src/rules/text/names.ts";
import type { Listing } from "../../src/store/directory.ts";

/** Names one of the campaigns that `among` allows the caller. */
export function campaignOption(about: string, among: (caller: Caller) => Listing[]): Option<Listing, Visitor> {
  return typed(about, {
    read: (text, visitor) =>
      findByName(text, {
        among: among(visitor),
        nameOf: ({ name }) => name,
        missing: (name) => `You run no campaign called ${name} on this server.`,
      }),
    suggest: (text, visitor) =>
      matching(
        among(visitor).map(({ name }) => name),
        text,
      ),
  });
}

export const managedCampaign = campaignOption("The campaign, if not this channel's", campaignsManagedBy);

/** This channel's campaign, for its GMs and for members with Manage Server. */
export function managedHere(visitor: Visitor): Listing | Refusal {
  const { seat } = visitor;
  if (!seat) return refuse("No campaign is played in this channel. Name one with campaign, or go to its channel.");
  const listing = campaignsManagedBy(visitor).find(({ id }) => id === seat.id);
  return listing ?? refuse(`Only a GM of ${seat.campaign.name}, or a member with Manage Server, can do that.`);
}
