import type { People } from "../party/people.ts";
import { plainBuild } from "../party/plain-background.ts";
import { count, signed } from "../text/words.ts";
import { type DailyNeed, NEEDS, type Needy, type Traveller } from "./kinds.ts";
import { setCon } from "./penalty.ts";

const WANTING: Record<DailyNeed, string> = { food: "hungry", water: "thirsty", sleep: "sleepless" };

function unmetNeeds({ condition: { unmet } }: Traveller): { need: DailyNeed; days: number }[] {
  return NEEDS.map((need) => ({ need, days: unmet[need] })).filter(({ days }) => days > 0);
}

/** People whom only the daily needs wear down. A setting adds the races and classes that it suggests. */
export const travellers: Omit<People<Needy>, "races" | "classes"> = {
  gear: [],
  proficiencies: [],
  armor: false,
  build: plainBuild,
  freshCondition: () => ({ unmet: { food: 0, water: 0, sleep: 0 }, night: { watches: [], active: 0 } }),
  maxHp: ({ hp }) => hp?.full ?? 0,
  setCon,
  status: (character) => unmetNeeds(character).map(({ need, days }) => `${WANTING[need]} ${count(days, "day")}`),
  sheet: (character) =>
    unmetNeeds(character).map(({ need, days }) => `${signed(-days)} Con until they have a full day's ${need}`),
};
