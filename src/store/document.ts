import { z } from "zod";
import { type Campaign, campaignSchema } from "../rules/campaign.ts";
import type { Setting } from "../rules/setting.ts";
import { findSetting, SETTINGS } from "../rules/settings.ts";

/** The version of the format that undo snapshots and exports share. */
export const FORMAT = 1;

/** Compiled, since every command checks its campaign. */
const SCHEMAS = new Map(SETTINGS.map((setting) => [setting.id, z.compile(campaignSchema(setting))]));
const documentSchema = z.object({ format: z.literal(FORMAT), campaign: z.looseObject({ setting: z.string() }) });

export function settingOf({ setting: id }: { setting: string }): Setting {
  const setting = findSetting(id);
  if (!setting) throw new Error(`There is no setting called ${id}`);
  return setting;
}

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
