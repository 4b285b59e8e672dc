import type { Setting } from "../setting.ts";
import { count } from "../text/words.ts";
import { MILE } from "./route.ts";

/** The measure in which a setting speaks of distance. */
export interface Measure {
  name: string;
  length: number;
}

export const MILES: Measure = { name: "mile", length: MILE };

/** How a setting's routes are laid out. Lengths are in parts of a mile. */
export interface MapRules {
  measure: Measure;
  league: number;
  hex: number;
  /** The ground orders that hold until a leg names another value. The rest, such as a road, end with their leg. */
  lasting: readonly string[];
}

const USUAL_MAP: MapRules = { measure: MILES, league: 3 * MILE, hex: 5 * MILE, lasting: ["terrain"] };

export function mapOf(setting: Setting): MapRules {
  return { ...USUAL_MAP, ...setting.map };
}

export function inMeasure(distance: number, { name, length }: Measure): string {
  return count(Math.round((distance / length) * 10) / 10, name);
}
