import { z } from "zod";
import type { OpenCampaign } from "./campaign.ts";
import type { Character } from "./party/character.ts";

/** A ration feeds one person for one day. Fodder is in pounds. */
export const foodSchema = z.object({ rations: z.int().min(0), fodder: z.int().min(0) });

/** Serves a ration to each, lowest Con first, and returns those who went without. */
export function serveRations<C extends Character>(campaign: OpenCampaign, eaters: readonly C[]): C[] {
  const served = Math.min(campaign.food.rations, eaters.length);
  campaign.food.rations -= served;
  return served === eaters.length ? [] : eaters.toSorted((a, b) => a.con - b.con).slice(served);
}
