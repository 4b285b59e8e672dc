import { z } from "zod";
import type { OpenCampaign } from "../campaign.ts";
import { sumOf } from "../lists.ts";

/** What counts as water, in the order that it is drunk. */
export const LIQUIDS = ["water", "juice", "beer", "ale", "wine", "kank-honey"] as const;
export type Liquid = (typeof LIQUIDS)[number];

export const RATIONS = ["full", "half", "alternate", "none"] as const;
export type Ration = (typeof RATIONS)[number];
export const rationSchema = z.enum(RATIONS);

/** A holder is a character's id, or one of these. */
export const PARTY = 0;
export const WELL = -1;

export const portionSchema = z.object({ liquid: z.enum(LIQUIDS), ounces: z.int().positive() });
export type Portion = z.infer<typeof portionSchema>;

/** A drink remembers its holder, since what proves more than the day's need goes back. */
export const sipSchema = portionSchema.extend({ from: z.int() });
export type Sip = z.infer<typeof sipSchema>;

export const stockSchema = z.object({
  holder: z.int().min(PARTY),
  /** The most that it has held, which is what its skins and barrels take at a well. */
  most: z.int().min(0),
  portions: z.array(portionSchema),
});
export type Stock = z.infer<typeof stockSchema>;

export function ouncesIn(portions: readonly Portion[]): number {
  let ounces = 0;
  for (const portion of portions) ounces += portion.ounces;
  return ounces;
}

export function stockOf(campaign: OpenCampaign, holder: number): Stock | undefined {
  return campaign.stocks.find((stock) => stock.holder === holder);
}

export function heldBy(campaign: OpenCampaign, holder: number): number {
  return ouncesIn(stockOf(campaign, holder)?.portions ?? []);
}

export function totalWater(campaign: OpenCampaign): number {
  return sumOf(campaign.stocks, (stock) => ouncesIn(stock.portions));
}

export function pourIn(campaign: OpenCampaign, holder: number, { liquid, ounces }: Portion): void {
  const stock = stockOf(campaign, holder) ?? openStock(campaign, holder);
  const same = stock.portions.find((portion) => portion.liquid === liquid);
  if (same) {
    same.ounces += ounces;
  } else {
    stock.portions.push({ liquid, ounces });
    stock.portions.sort((a, b) => LIQUIDS.indexOf(a.liquid) - LIQUIDS.indexOf(b.liquid));
  }
  stock.most = Math.max(stock.most, ouncesIn(stock.portions));
}

/** Takes as much of `ounces` as the holder has, of one liquid or of any. */
export function pourOut(campaign: OpenCampaign, holder: number, ounces: number, only?: Liquid): Portion[] {
  const stock = stockOf(campaign, holder);
  const taken: Portion[] = [];
  if (!stock) return taken;
  let wanted = ounces;
  for (const portion of stock.portions) {
    const part = only && portion.liquid !== only ? 0 : Math.min(wanted, portion.ounces);
    if (part > 0) taken.push({ liquid: portion.liquid, ounces: part });
    portion.ounces -= part;
    wanted -= part;
  }
  if (stock.portions.some((portion) => portion.ounces === 0)) {
    stock.portions = stock.portions.filter((portion) => portion.ounces > 0);
  }
  return taken;
}

/** All that a member can reach: their own water and the party's, never another's. */
export function withinReach(campaign: OpenCampaign, member: number): number {
  return heldBy(campaign, member) + heldBy(campaign, PARTY);
}

/** Draws on a member's own water before the party's. */
export function draw(campaign: OpenCampaign, member: number, ounces: number): Sip[] {
  const sips: Sip[] = [];
  for (const from of [member, PARTY]) {
    const wanted = ounces - ouncesIn(sips);
    if (wanted > 0)
      for (const portion of pourOut(campaign, from, wanted))
        sips.push({ liquid: portion.liquid, ounces: portion.ounces, from });
  }
  return sips;
}

/** A dead or removed character's water goes to the party, skins and all. Returns how much there was. */
export function bequeath(campaign: OpenCampaign, holder: number): number {
  const stock = stockOf(campaign, holder);
  if (!stock) return 0;
  const party = stockOf(campaign, PARTY) ?? openStock(campaign, PARTY);
  party.most += stock.most;
  for (const portion of stock.portions) pourIn(campaign, PARTY, portion);
  campaign.stocks = campaign.stocks.filter((other) => other !== stock);
  return ouncesIn(stock.portions);
}

function openStock(campaign: OpenCampaign, holder: number): Stock {
  const stock: Stock = { holder, most: 0, portions: [] };
  campaign.stocks.push(stock);
  campaign.stocks.sort((a, b) => a.holder - b.holder);
  return stock;
}
