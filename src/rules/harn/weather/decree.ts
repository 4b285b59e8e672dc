import { dayOf } from "../../clock.ts";
import { declare, type Values } from "../../declarations.ts";
import { LIMITS } from "../../limits.ts";
import type { Play } from "../../play.ts";
import { type Refusal, refuse } from "../../refusal.ts";
import type { Decree, Harn, Weather } from "../kinds.ts";
import { CLOUDS, type Cloud, FALLS, type Fall, TEMPERATURES, WINDS } from "./table.ts";

const ROLLED = "rolled";
const SKIES = [...CLOUDS, ...FALLS];
const WIND_NAMES = WINDS.map(({ name }): string => name);

export const DECREE_OPTIONS = {
  temperature: declare({ about: "How warm it is", values: [...TEMPERATURES, ROLLED], initial: ROLLED }),
  wind: declare({ about: "How hard it blows", values: [...WIND_NAMES, ROLLED], initial: ROLLED }),
  sky: declare({ about: "cloud, fog, rain or snow", values: [...SKIES, ROLLED], initial: ROLLED }),
};

export function decreeFor({ campaign }: Play<Harn>, day: number): Decree | undefined {
  return campaign.secret.state.decrees.find((decree) => decree.day === day);
}

function isCloud(sky: Cloud | Fall): sky is Cloud {
  return CLOUDS.some((cloud) => cloud === sky);
}

export function decreed(rolled: Weather, decree: Decree | undefined): Weather {
  if (!decree) return rolled;
  const { sky, temperature = rolled.temperature, force = sky === "fog" ? 0 : rolled.force } = decree;
  const weather = { ...rolled, temperature, force };
  if (!sky) return force > 0 && rolled.fall === "fog" ? { ...weather, fall: null } : weather;
  if (isCloud(sky)) return { ...weather, cloud: sky, fall: null, hail: false };
  return { ...weather, cloud: sky.startsWith("steady") ? "overcast" : "cloudy", fall: sky, hail: false };
}

/** What is not given stays as it was set before, and `rolled` hands it back to the dice. */
function amended(earlier: Decree, given: Values): Decree {
  const temperature = TEMPERATURES.find((each) => each === (given.temperature ?? earlier.temperature));
  const sky = SKIES.find((each) => each === (given.sky ?? earlier.sky));
  const force = given.wind === undefined ? (earlier.force ?? -1) : WIND_NAMES.indexOf(given.wind);
  return { day: earlier.day, ...(temperature && { temperature }), ...(sky && { sky }), ...(force >= 0 && { force }) };
}

/** Sets one day's weather. The marker moves on beneath it. */
export function setWeather(play: Play<Harn>, given: Values, day: number): Refusal | undefined {
  const { state, secret, minute } = play.campaign;
  const decree = amended(decreeFor(play, day) ?? { day }, given);
  if (decree.sky === "fog" && decree.force)
    return refuse("Fog lies only in a calm. Add wind:calm, or choose another sky.");

  const others = secret.state.decrees.filter((other) => other.day !== day && other.day >= dayOf(minute));
  if (others.length >= LIMITS.days) return refuse(`The weather can be set for ${LIMITS.days} days at most.`);
  secret.state.decrees = Object.keys(decree).length > 1 ? [...others, decree] : others;
  if (day > dayOf(minute)) {
    play.confide({ kind: "harn:decreed", decree });
  } else {
    state.weather = decreed(state.rolled, decree);
    play.tell({ kind: "harn:weather", at: minute, weather: state.weather, marker: null });
  }
  return undefined;
}
