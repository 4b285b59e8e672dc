import { encounters } from "./encounters.ts";
import { events } from "./events/agenda.ts";
import { postGuards } from "./guard.ts";
import type { Procedure } from "./setting.ts";
import { timers } from "./timers.ts";
import { turns } from "./turns.ts";

/** What the clock does in every setting, ahead of the setting's own procedures. */
export const COMMON_PROCEDURES: readonly Procedure[] = [postGuards, turns, timers, events, encounters];
