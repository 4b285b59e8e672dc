import { travellers } from "../needs/people.ts";
import { resumeNight, sleep } from "../needs/sleep.ts";
import { countsSupplies, supper, water } from "../needs/supplies.ts";
import { needCautions, needWarnings } from "../needs/warnings.ts";
import { needsNarrator } from "../needs/wording.ts";
import { plainBuild } from "../party/plain-background.ts";
import { refused } from "../refusal.ts";
import { march, marchNarrator } from "../road/march.ts";
import { MILES } from "../road/measure.ts";
import type { Setting } from "../setting.ts";
import { midnightNarrator } from "../water/midnight.ts";
import { calendar } from "./calendar.ts";
import { freshDay, isMarching, tally } from "./day.ts";
import { fatigue } from "./fatigue.ts";
import { HOUSE } from "./house.ts";
import { type OldSchool, schemas } from "./kinds.ts";
import { nightCheck } from "./night.ts";
import { ORDERS, SWITCHES } from "./orders.ts";
import { daysWork } from "./pursuits.ts";
import { DUSK } from "./schedule.ts";
import { TOPICS } from "./topics.ts";
import { partyMove, stride, travelWarnings, USUAL_MOVE } from "./travel.ts";
import { board, dayNarrator } from "./wording.ts";

export const oldSchool: Setting<OldSchool> = {
  id: "old-school",
  title: "Old-school",
  calendar,
  switches: SWITCHES,
  orders: ORDERS,
  house: HOUSE,
  schemas,
  blank: () => ({ state: { today: freshDay(), unrested: 0 }, secret: {} }),
  begin(play, moved) {
    const { campaign } = play;
    const sameDay = calendar.dayEnd(campaign.minute) === calendar.dayEnd(campaign.minute - moved);
    if (!sameDay) campaign.state = { today: freshDay(), unrested: 0 };
    resumeNight(play, DUSK, moved);
  },
  procedures: [fatigue, sleep(DUSK, isMarching), supper, daysWork, nightCheck, march(stride), tally],
  narrators: [marchNarrator(MILES), dayNarrator, midnightNarrator, needsNarrator],
  topics: TOPICS,
  people: {
    ...travellers,
    races: ["human", "dwarf", "elf", "halfling"],
    classes: ["cleric", "fighter", "magic-user", "thief"],
    build(background, current) {
      const build = plainBuild(background, current);
      if (!refused(build) && build.move === null) build.defaults.push(`move ${USUAL_MOVE}′`);
      return build;
    },
  },
  water,
  feetATurn: partyMove,
  countsFood: countsSupplies,
  warnings: (scene) => [...travelWarnings(scene), ...needWarnings(scene)],
  board,
  cautions: (scene) => [...travelWarnings(scene).map(({ why }) => `${why}.`), ...needCautions(scene)],
};
