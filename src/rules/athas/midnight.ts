import { nextMidnight } from "../clock.ts";
import { isPresent } from "../party/character.ts";
import type { Play } from "../play.ts";
import type { Procedure } from "../setting.ts";
import { pourAtMidnight } from "../water/midnight.ts";
import type { Thirst } from "../water/thirst.ts";
import type { Animal } from "./caravan/schema.ts";
import { animalThirst, judgeAnimals } from "./caravan/upkeep.ts";
import { wearVehicles } from "./caravan/vehicles.ts";
import { freshDay, freshPartyDay } from "./day.ts";
import { healOvernight } from "./healing.ts";
import type { Athas, Athasian } from "./kinds.ts";
import { serveMeals } from "./meals.ts";
import { thirstOf } from "./need.ts";
import { judgeThirst } from "./thirst.ts";
import { judgeMarch, judgeSleep } from "./travel/fatigue.ts";
import { tellLostDay } from "./travel/hindrance.ts";

/** Settles the day: the march and the meals, then water and thirst, then healing, and last the animals and wagons. */
export const midnight: Procedure<Athas> = {
  due: ({ campaign }) => nextMidnight(campaign.minute),
  run(play) {
    const { state, characters } = play.campaign;
    const present = characters.filter(isPresent);
    tellLostDay(play);
    const hungry = serveMeals(play, present);
    const thirsts: Thirst<Athasian | Animal>[] = [];
    for (const character of present) {
      judgeMarch(play, character);
      judgeSleep(play, character);
      thirsts.push(thirstOf(play, character, character.condition.today));
    }
    for (const animal of state.animals) thirsts.push(animalThirst(play, animal, state.day.herd));

    const dry: Animal[] = [];
    for (const { thirst, drunk } of pourAtMidnight(play, thirsts)) {
      const { drinker, need } = thirst;
      if ("condition" in drinker) {
        judgeThirst(play, drinker, drunk, need);
        healOvernight(play, drinker);
      } else if (drunk < need) {
        dry.push(drinker);
      }
    }
    judgeAnimals(play, dry, hungry);
    wearVehicles(play);
    for (const unused of play.run?.rolls.splice(0) ?? []) play.tell({ kind: "athas:roll-unused", ...unused });
    clearTallies(play);
  },
};

export function clearTallies({ campaign }: Play<Athas>): void {
  for (const { condition } of campaign.characters) condition.today = freshDay();
  for (const animal of campaign.state.animals) animal.push = 1;
  for (const vehicle of campaign.state.vehicles) vehicle.wear = 0;
  campaign.state.day = freshPartyDay();
  campaign.secret.state.balks = [];
}
