import type { Setting } from "../setting.ts";
import { midnightNarrator } from "../water/midnight.ts";
import { calendar } from "./calendar/index.ts";
import { freshDay, tally } from "./day.ts";
import { regeneration } from "./healing.ts";
import { type Athas, schemas } from "./kinds.ts";
import { midnight } from "./midnight.ts";
import { characterNeeds } from "./need.ts";
import { ORDERS } from "./orders.ts";
import { people } from "./people.ts";
import { SWITCHES } from "./switches.ts";
import { thirstWarnings } from "./thirst.ts";
import { healingNarrator, thirstNarrator } from "./thirst-wording.ts";
import { BASIC_TOPICS } from "./topics/basics.ts";

export const athas: Setting<Athas> = {
  id: "athas",
  title: "Dark Sun",
  calendar,
  switches: SWITCHES,
  orders: ORDERS,
  house: {},
  schemas,
  blank: () => ({ state: {}, secret: {} }),
  begin({ campaign }) {
    for (const character of campaign.characters) character.condition.today = freshDay();
  },
  procedures: [tally, regeneration, midnight],
  narrators: [midnightNarrator, thirstNarrator, healingNarrator],
  topics: BASIC_TOPICS,
  people,
  water: {
    counted: () => true,
    rolled: true,
    poundsPerGallon: ({ switches }) => Number(switches["water-weight"]),
    needs: characterNeeds,
  },
  countsFood: ({ switches }) => switches.supplies === "on",
  warnings: thirstWarnings,
};
