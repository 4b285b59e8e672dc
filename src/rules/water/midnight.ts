import { z } from "zod";
import type { OpenCampaign } from "../campaign.ts";
import type { Fact } from "../facts.ts";
import { sumOf } from "../lists.ts";
import { type Narrator, ofKind } from "../narration.ts";
import type { Play } from "../play.ts";
import { count, rollCall } from "../text/words.ts";
import { gal, gallons } from "./measure.ts";
import { type Share, shareOut, shortfall } from "./share.ts";
import { heldBy, PARTY, pourIn, pourOut, totalWater, WELL } from "./stock.ts";
import { type Drinker, drunkBy, type Thirst } from "./thirst.ts";

export const midnightFacts = [
  z.object({
    kind: z.literal("water-poured"),
    before: z.int(),
    after: z.int(),
    short: z.int(),
    /** Taken earlier in the day, beyond what the need turned out to be. */
    returned: z.int(),
    /** Whether everyone drank from a well, and if so whether they were on the road. */
    plentiful: z.enum(["no", "yes", "travelling"]),
    /** Those at a well of their own, while the rest drew on the stocks. */
    apart: z.array(z.string()),
    /** Whether anyone who drinks only by command went without some of their ration. */
    unasked: z.boolean(),
  }),
] as const;

/** Tops everyone up from the stocks and closes the day's drinking. The setting then judges each share. */
export function pourAtMidnight<T extends Thirst>(play: Play, thirsts: readonly T[]): Share<T>[] {
  const { campaign } = play;
  if (thirsts.length === 0) return [];
  const before = totalWater(campaign);
  const returned = sumOf(thirsts, (thirst) => giveBack(campaign, thirst.drinker, drunkBy(thirst) - thirst.need));
  const shares = shareOut(campaign, thirsts);
  let fromParty = 0;
  for (const { thirst, poured } of shares) {
    const own = Math.min(poured, heldBy(campaign, thirst.drinker.id));
    if (own > 0) pourOut(campaign, thirst.drinker.id, own);
    fromParty += poured - own;
    if (thirst.drinker.sips.length > 0) thirst.drinker.sips = [];
  }
  pourOut(campaign, PARTY, fromParty);
  const onTheRoad = play.orders.activity === "travel" ? "travelling" : "yes";
  const atWell = thirsts.filter((thirst) => thirst.atWell);
  const plentiful = atWell.length === thirsts.length ? onTheRoad : "no";
  play.tell({
    kind: "water-poured",
    before,
    after: totalWater(campaign),
    short: shortfall(shares),
    returned,
    plentiful,
    apart: plentiful === "no" ? atWell.map(({ drinker }) => drinker.name) : [],
    unasked: shares.some(({ thirst, drunk }) => thirst.manual && drunk < thirst.ration),
  });
  return shares;
}

/** Returns the latest drinks to where they came from, and says how much reached a stock. */
export function giveBack(campaign: OpenCampaign, drinker: Drinker, ounces: number): number {
  if (ounces <= 0) return 0;
  let [excess, returned] = [ounces, 0];
  for (const sip of drinker.sips.toReversed()) {
    const part = Math.min(excess, sip.ounces);
    if (part > 0 && sip.from !== WELL) {
      pourIn(campaign, sip.from, { liquid: sip.liquid, ounces: part });
      returned += part;
    }
    sip.ounces -= part;
    excess -= part;
  }
  drinker.sips = drinker.sips.filter((sip) => sip.ounces > 0);
  return returned;
}

function narrate(facts: readonly Fact[]): string[] {
  const days = ofKind(facts, "water-poured");
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return [];
  const lines: string[] = [];
  const shortDays = days.filter((day) => day.short > 0);
  const over = days.length > 1 ? ` over ${count(shortDays.length, "day")}` : "";
  const short = shortDays.length > 0 ? ` Short by ${gallons(sumOf(days, (day) => day.short))}${over}.` : "";
  if (days.every((day) => day.plentiful !== "no") && first.before === last.after) {
    lines.push(`Water: plentiful. The party still carries ${gal(last.after)}.`);
  } else {
    lines.push(`Water: ${gallons(first.before)} → ${gal(last.after)}.${short}`);
  }
  const returned = sumOf(days, (day) => day.returned);
  if (returned > 0) lines.push(`${gal(returned)} taken earlier was not needed, and went back.`);
  if (last.apart.length > 0) lines.push(`By their own orders, water is plentiful for ${rollCall(last.apart)}.`);
  if (last.unasked && last.after > 0) lines.push("Drinking is manual: nobody is topped up, so use /water drink.");
  if (last.plentiful === "travelling") {
    lines.push("The party is travelling with water:plentiful. If it has left the well, use /orders water:carried.");
  }
  return lines;
}

export const midnightNarrator: Narrator = { tell: narrate };
