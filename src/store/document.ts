import { z } from "zod";
import { type Campaign, campaignSchema } from "../rules/campaign.ts";
import { SETTINGS, settingOf } from "../rules/settings.ts";

/** The version of the format that undo snapshots and exports share. */
export const FORMAT = 1;

/** Compiled, since every command checks its campaign. */
const SCHEMAS = new Map(SETTINGS.map((setting) => [setting.id, z.compile(campaignSchema(setting))]));
const documentSchema = z.object({ format: z.literal(FORMAT), campaign: z.looseObject({ setting: z.string() }) });

/** Throws if it is not a whole campaign of its setting. */
export function checkCampaign(stored: { setting: string }): Campaign {
  return (SCHEMAS.get(stored.setting) ?? campaignSchema(settingOf(stored))).parse(stored);
}

export function writeDocument(campaign: Campaign): string {
  return JSON.stringify({ format: FORMAT, campaign });
}

export function readDocument(text: string): Campaign {
  return checkCampaign(documentSchema.parse(JSON.parse(text)).campaign);
}
