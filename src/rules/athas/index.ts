import { sumOf } from "../lists.ts";
import { march, marchNarrator } from "../road/march.ts";
import { MILES } from "../road/measure.ts";
import type { Setting } from "../setting.ts";
import { midnightNarrator } from "../water/midnight.ts";
import { begin, blank } from "./begin.ts";
import { board, cautions } from "./board.ts";
import { calendar } from "./calendar/index.ts";
import { stubbornness } from "./caravan/mekillot.ts";
import { bolting } from "./caravan/upkeep.ts";
import { caravanNarrator, upkeepNarrator } from "./caravan/wording.ts";
import { tally } from "./day.ts";
import { regeneration } from "./healing.ts";
import { type Athas, schemas } from "./kinds.ts";
import { mealNarrator } from "./meal-wording.ts";
import { countsFood, fodderFor, livesOnHoney } from "./meals.ts";
import { midnight } from "./midnight.ts";
import { everyNeed } from "./need.ts";
import { ORDERS } from "./orders.ts";
import { people } from "./people.ts";
import { SWITCHES } from "./switches.ts";
import { thirstWarnings } from "./thirst.ts";
import { healingNarrator, thirstNarrator } from "./thirst-wording.ts";
import { CARAVAN_TOPICS } from "./topics/caravan.ts";
import { CHARACTER_TOPICS } from "./topics/characters.ts";
import { SKY_TOPICS } from "./topics/sky.ts";
import { TRAVEL_TOPICS } from "./topics/travel.ts";
import { WATER_TOPICS } from "./topics/water.ts";
import { WEATHER_TOPICS } from "./topics/weather.ts";
import { ENCOUNTER_HOUSE, encounterChecks } from "./travel/encounters.ts";
import { hindrances } from "./travel/hindrance.ts";
import { fallingBack, weighOrders } from "./travel/limits.ts";
import { feetATurn, strideOf } from "./travel/pace.ts";
import { fallBackNarrator, travelNarrator } from "./travel/wording.ts";
import { unattended } from "./unattended.ts";
import { unsettled } from "./unsettled.ts";
import { dustNarrator } from "./weather/dust-wording.ts";
import { EXPOSURE_HOUSE, exposure, heatProtection } from "./weather/exposure.ts";
import { grayDeath } from "./weather/gray-death.ts";
import { weather } from "./weather/outlook.ts";
import { sky } from "./weather/sky.ts";
import { exposureNarrator, weatherNarrator } from "./weather/wording.ts";

export const athas: Setting<Athas> = {
  id: "athas",
  title: "Dark Sun",
  calendar,
  switches: SWITCHES,
  orders: ORDERS,
  house: { ...EXPOSURE_HOUSE, ...ENCOUNTER_HOUSE },
  schemas,
  blank,
  begin,
  // First what the time just past has done, then what holds from now on.
  procedures: [
    regeneration,
    exposure,
    encounterChecks,
    stubbornness,
    march(strideOf),
    // After the march, which stops when the tally of its hours is full.
    tally,
    bolting,
    midnight,
    sky,
    heatProtection,
    fallingBack,
    hindrances,
    grayDeath,
  ],
  narrators: [
    caravanNarrator,
    weatherNarrator,
    marchNarrator(MILES),
    travelNarrator,
    exposureNarrator,
    midnightNarrator,
    thirstNarrator,
    upkeepNarrator,
    mealNarrator,
    healingNarrator,
    fallBackNarrator,
    dustNarrator,
  ],
  topics: [...WATER_TOPICS, ...SKY_TOPICS, ...CHARACTER_TOPICS, ...TRAVEL_TOPICS, ...CARAVAN_TOPICS, ...WEATHER_TOPICS],
  people,
  water: {
    counted: () => true,
    rolled: true,
    poundsPerGallon: ({ switches }) => Number(switches["water-weight"]),
    needs: everyNeed,
  },
  weather,
  map: { lasting: ["terrain", "region", "silt"] },
  feetATurn,
  needsNoRation: livesOnHoney,
  countsFood,
  fodderADay: (scene) => sumOf(scene.campaign.state.animals, (animal) => fodderFor(scene, animal)),
  countAnimals: ({ state }) => state.animals.length,
  warnings: thirstWarnings,
  weighOrders,
  board,
  unsettled,
  cautions,
  unattended,
};
