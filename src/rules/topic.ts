import type { OpenCampaign } from "./campaign.ts";
import type { Kinds } from "./kinds.ts";

/** A page of `/rules`, in our own words. */
export interface Topic<K extends Kinds = Kinds> {
  /** Lower case with hyphens. */
  name: string;
  title: string;
  /** The title of the text that it comes from. */
  source: string;
  /** Built from the engine's own tables. Our readings begin `Ruling:`, and our numbers `House:`. */
  lines(campaign: OpenCampaign<K>): string[];
  /** The switches that bear on it, to be shown with their values. */
  switches?: readonly string[];
}
