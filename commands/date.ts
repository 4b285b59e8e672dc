import { freeCommand } from "../src/app/command.ts";
import { dateSuggestions } from "../src/app/game-options.ts";
import { typed } from "../src/app/options.ts";
import { sceneFor, type Visitor } from "../src/app/seat.ts";
import { readMoment } from "../src/rules/calendar/read.ts";
import { dayOf } from "../src/rules/clock.ts";
import { dateCard } from "../src/views/date.ts";
import { say } from "../src/views/reply.ts";

export const date = freeCommand({
  name: "date",
  about: "Today's date and moons, or any other day's",
  options: {
    lookup: typed("A date to look up, such as +40 days or day 200", {
      read: (text, visitor: Visitor) => readMoment(text, sceneFor(visitor)),
      suggest: (text, visitor) => dateSuggestions(text, sceneFor(visitor)),
    }),
  },
  async run(visitor, { lookup }) {
    const scene = sceneFor(visitor);
    return say(await dateCard(scene, lookup?.day ?? dayOf(scene.campaign.minute), visitor.seat !== undefined));
  },
});
