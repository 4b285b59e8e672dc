import type { People } from "../party/people.ts";
import { build, TYPED_RACES } from "./background.ts";
import { reseat } from "./caravan/seats.ts";
import { CLASS_NAMES } from "./classes.ts";
import { freshCondition, status } from "./condition.ts";
import { maxHp, setCon } from "./constitution.ts";
import type { Athas } from "./kinds.ts";
import { GEAR, PROFICIENCIES } from "./kit.ts";
import { rolling } from "./rolling.ts";
import { sheet } from "./sheet.ts";

export const people: People<Athas> = {
  races: TYPED_RACES,
  classes: CLASS_NAMES,
  gear: GEAR,
  proficiencies: PROFICIENCIES,
  armor: true,
  build,
  freshCondition,
  maxHp,
  setCon,
  status,
  sheet,
  rolling,
  changed: reseat,
};
