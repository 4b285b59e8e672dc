import { campaignLink, campaignList, campaignUnlink } from "./channels.ts";
import { campaignDelete, confirmDelete, keepCampaign } from "./delete.ts";
import { gmAdd, gmRemove } from "./gm.ts";
import { houseRules } from "./rule.ts";
import { campaignSettings } from "./settings.ts";
import { campaignStart } from "./start.ts";
import { transfer } from "./transfer.ts";

export const campaign = [
  campaignStart,
  campaignSettings,
  campaignList,
  campaignLink,
  campaignUnlink,
  gmAdd,
  gmRemove,
  houseRules,
  transfer,
  campaignDelete,
  confirmDelete,
  keepCampaign,
].flat();
