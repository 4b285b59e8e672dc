import { dayOf, HOUR, nextBeat, WATCH } from "../clock.ts";
import { travellers } from "../needs/people.ts";
import { nightMarch, resumeNight, sleep } from "../needs/sleep.ts";
import { countsSupplies, supper, water } from "../needs/supplies.ts";
import { needCautions, needWarnings } from "../needs/warnings.ts";
import { needsNarrator } from "../needs/wording.ts";
import { march, marchNarrator } from "../road/march.ts";
import type { Setting } from "../setting.ts";
import { midnightNarrator } from "../water/midnight.ts";
import { calendar } from "./calendar.ts";
import { awaitNextWatch, encounterCheck } from "./encounters.ts";
import { HOUSE } from "./house.ts";
import { type Harn, schemas, type Weather } from "./kinds.ts";
import { ORDERS, SWITCHES } from "./orders.ts";
import { TOPICS } from "./topics.ts";
import {
  isMarching,
  MAP,
  stride,
  toil,
  toilNarrator,
  travelBoard,
  travelCautions,
  travelWarnings,
  weighGround,
} from "./travel.ts";
import { weather } from "./weather/index.ts";
import { placeMarker, weatherChange } from "./weather/marker.ts";
import { weatherNarrator } from "./weather/wording.ts";

const DUSK = 20 * HOUR;
/** Until `begin` rolls the first. */
const STILL: Weather = { temperature: "cool", from: "N", force: 0, cloud: "clear", fall: null, hail: false };

export const harn: Setting<Harn> = {
  id: "harn",
  title: "Hârn",
  calendar,
  switches: SWITCHES,
  orders: ORDERS,
  house: HOUSE,
  schemas,
  blank: () => ({
    state: {
      row: 1,
      rolled: STILL,
      weather: STILL,
      wet: { rain: 0, steady: 0 },
      nextCheck: 0,
      forced: { watches: 0, until: 0 },
    },
    secret: { decrees: [] },
  }),
  begin(play, moved) {
    const { state, minute } = play.campaign;
    const sameWatch = moved !== 0 && nextBeat(minute, WATCH) === nextBeat(minute - moved, WATCH);
    if (!sameWatch) placeMarker(play);
    if (dayOf(minute) !== dayOf(minute - moved) || moved === 0) state.forced = { watches: 0, until: minute };
    resumeNight(play, DUSK, moved);
    awaitNextWatch(play);
  },
  procedures: [weatherChange, encounterCheck, toil, sleep(DUSK, isMarching), supper, march(stride)],
  narrators: [weatherNarrator, marchNarrator(MAP.measure), toilNarrator, midnightNarrator, needsNarrator],
  topics: TOPICS,
  people: { ...travellers, races: ["human", "khuzdul", "sindarin", "gargun"], classes: [] },
  water,
  weather,
  map: MAP,
  countsFood: countsSupplies,
  warnings: (scene) => [...travelWarnings(scene), ...needWarnings(scene, nightMarch(scene, DUSK, isMarching))],
  weighOrders: weighGround,
  board: travelBoard,
  cautions: (scene) => [...travelCautions(scene), ...needCautions(scene)],
};
