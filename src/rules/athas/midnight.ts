import { nextMidnight } from "../clock.ts";
import { isPresent } from "../party/character.ts";
import type { Procedure } from "../setting.ts";
import { pourAtMidnight } from "../water/midnight.ts";
import { freshDay } from "./day.ts";
import { healOvernight } from "./healing.ts";
import type { Athas } from "./kinds.ts";
import { thirstOf } from "./need.ts";
import { judgeThirst } from "./thirst.ts";

/** Settles the day: the water is poured, thirst is rolled, and wounds heal. */
export const midnight: Procedure<Athas> = {
  due: ({ campaign }) => nextMidnight(campaign.minute),
  run(play) {
    const present = play.campaign.characters.filter(isPresent);
    const thirsts = present.map((character) => thirstOf(play, character, character.condition.today));
    for (const { thirst, drunk } of pourAtMidnight(play, thirsts)) {
      judgeThirst(play, thirst.drinker, drunk, thirst.need);
      healOvernight(play, thirst.drinker);
      thirst.drinker.condition.today = freshDay();
    }
    for (const unused of play.run?.rolls.splice(0) ?? []) play.tell({ kind: "athas:roll-unused", ...unused });
  },
};
