import { encounters } from "./encounters.ts";
import type { Procedure } from "./setting.ts";

/** What the clock does in every setting, ahead of the setting's own procedures. */
export const COMMON_PROCEDURES: readonly Procedure[] = [encounters];
