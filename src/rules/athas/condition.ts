import { count } from "../text/words.ts";
import { freshDay } from "./day.ts";
import type { Athas, Athasian } from "./kinds.ts";
import { isKreen } from "./need.ts";

export function freshCondition(): Athas["condition"] {
  return { today: freshDay(), mending: 0, week: { covered: 0, dry: 0, banked: 0 } };
}

export function status(character: Athasian): string[] {
  const { dry } = character.condition.week;
  return isKreen(character) && dry > 0 ? [`dry for ${count(dry, "day")}`] : [];
}
