import { campaignExport } from "./export.ts";
import { campaignImport } from "./import.ts";

export const transfer = [campaignExport, campaignImport];
