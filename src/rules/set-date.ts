import { z } from "zod";
import { dayOf, type Minute } from "./clock.ts";
import { nextSeed } from "./dice.ts";
import { reschedule } from "./events/agenda.ts";
import { sumOf } from "./lists.ts";
import { eachFact, type Narrator } from "./narration.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { gal } from "./water/measure.ts";
import { giveBack } from "./water/midnight.ts";
import { ouncesIn } from "./water/stock.ts";

export const setDateFacts = [z.object({ kind: z.literal("drinks-returned"), ounces: z.int() })] as const;

/** Corrects the clock. Nothing is drunk or healed, and what was under way keeps the time that it had left. */
export function setDate(play: Play, minute: Minute): Refusal | undefined {
  const { campaign } = play;
  const moved = minute - campaign.minute;
  if (moved === 0) return refuse("That is the date and time already.");

  play.tell({ kind: "date-set", from: campaign.minute, to: minute });
  if (dayOf(minute) !== dayOf(campaign.minute)) startDayOver(play);
  Object.assign(campaign, { minute, paused: null, warned: [] });
  campaign.secret.encounters = [];
  reschedule(play);
  // Going back would otherwise replay dice that the table has seen.
  if (moved < 0) Object.assign(campaign.secret, { seed: nextSeed(campaign.secret.seed), salts: [] });
  play.setting.begin(play, moved);
  return undefined;
}

/** The day that is left will never be settled, so what was drunk towards it goes back. */
function startDayOver(play: Play): void {
  const { campaign, setting } = play;
  campaign.delve = null;
  const ounces = sumOf(setting.water.needs(play), ({ drinker }) => giveBack(campaign, drinker, ouncesIn(drinker.sips)));
  if (ounces > 0) play.tell({ kind: "drinks-returned", ounces });
}

export const setDateNarrator: Narrator = eachFact<typeof setDateFacts>({
  "drinks-returned": ({ ounces }) => `💧 The ${gal(ounces)} drunk towards that day went back into the stock.`,
});
