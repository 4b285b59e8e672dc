import { DAY, nextBeat } from "../clock.ts";
import { rollSum } from "../dice.ts";
import { countsSupplies } from "../needs/supplies.ts";
import type { Play } from "../play.ts";
import type { Procedure } from "../setting.ts";
import type { OldSchool } from "./kinds.ts";
import { PURSUITS } from "./orders.ts";
import { MAKING_CAMP } from "./schedule.ts";

/** How many d6 of rations are found, on a 1 in 6. */
export const FOOD_DICE = { forage: 1, hunt: 2 } as const;

function rollForFood(play: Play<OldSchool>, how: keyof typeof FOOD_DICE): void {
  const die = play.dice("food");
  const roll = die(6);
  const found = roll === 1 ? rollSum(die, FOOD_DICE[how], 6) : null;
  if (found && countsSupplies(play.campaign)) play.campaign.food.rations += found;
  play.tell({ kind: "old-school:food-roll", how, roll, found });
}

/** Logs how the day was spent, and makes the party's one roll for food. */
export const daysWork: Procedure<OldSchool> = {
  due: ({ campaign }) => nextBeat(campaign.minute, DAY, MAKING_CAMP),
  run(play) {
    const { today } = play.campaign.state;
    for (const on of PURSUITS) if (today[on] > 0) play.tell({ kind: "old-school:spent", on, minutes: today[on] });
    if (today.hunt > 0 && today.travel === 0) rollForFood(play, "hunt");
    else if (today.forage > 0) rollForFood(play, "forage");
  },
};
