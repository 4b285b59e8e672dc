import { DAY, dayOf, type Minute } from "../../clock.ts";
import { type Chosen, declare, type Values } from "../../declarations.ts";
import { LIMITS } from "../../limits.ts";
import type { Play } from "../../play.ts";
import { type Refusal, refuse } from "../../refusal.ts";
import type { Athas } from "../kinds.ts";
import { noteHindrance } from "../travel/hindrance.ts";
import { breathe } from "./gray-death.ts";
import type { Decree } from "./schema.ts";
import { DAWN, HALF_DAY, lastTurning, setTemperature, setWind, tellWeather } from "./sky.ts";
import { TEMPERATURES, WINDS } from "./tables.ts";

export const WEATHER_OPTIONS = {
  temperature: declare({ about: "How hot it is", values: [...TEMPERATURES, "rolled"], initial: "rolled" }),
  wind: declare({ about: "How hard it blows", values: [...WINDS, "rolled"], initial: "rolled" }),
  part: declare({
    about: "The day from 06:00 (default), the night from 18:00, both, or now",
    values: ["day", "night", "both", "now"],
    initial: "day",
  }),
};

type Given = Partial<Chosen<typeof WEATHER_OPTIONS>>;

/** The table hears of today's weather at once. That of a later date is a secret until it comes. */
export function decreeWeather(play: Play<Athas>, values: Values, day: number): Refusal | undefined {
  const given: Given = values;
  const { minute, state, secret } = play.campaign;
  const isToday = day === dayOf(minute);
  if (!given.temperature && !given.wind) return refuse("Give a temperature, a wind, or both.");
  if (given.part === "now" && !isToday) return refuse("With part:now, leave the date out.");

  const [dawn, present] = [day * DAY + DAWN, lastTurning(minute)];
  const starts = { day: [dawn], night: [dawn + HALF_DAY], both: [dawn, dawn + HALF_DAY], now: [present] };
  const coming = starts[given.part ?? (present > dawn ? "now" : "day")].filter((from) => from >= present);
  if (coming.length === 0) return refuse("Today's daylight is over. Use part:night, or give tomorrow as the date.");
  for (const from of coming) {
    if (from === present) {
      changeNow(play, given);
    } else if (isToday) {
      play.tell({ kind: "athas:weather-set", ...amend(state, from, given) });
      // Or what was once planned in secret would show through a `rolled`.
      amend(secret.state, from, {
        ...(given.temperature && { temperature: "rolled" }),
        ...(given.wind && { wind: "rolled" }),
      });
    } else {
      play.confide({ kind: "athas:weather-set", ...amend(secret.state, from, given) });
    }
  }
  const full = secret.state.decrees.length > LIMITS.events;
  return full ? refuse(`The weather can be set for at most ${LIMITS.events} coming days and nights.`) : undefined;
}

function unlessRolled<V extends string>(value: V | "rolled"): V | null {
  return value === "rolled" ? null : value;
}

function amend(holder: { decrees: Decree[] }, from: Minute, { temperature, wind }: Given): Decree {
  const decree = holder.decrees.find((each) => each.from === from) ?? { from, temperature: null, wind: null };
  if (temperature) decree.temperature = unlessRolled(temperature);
  if (wind) decree.wind = unlessRolled(wind);
  holder.decrees = holder.decrees.filter((each) => each !== decree);
  if (decree.temperature || decree.wind) holder.decrees.push(decree);
  return decree;
}

function changeNow(play: Play<Athas>, { temperature, wind }: Given): void {
  if (temperature) setTemperature(play, unlessRolled(temperature));
  if (wind) setWind(play, unlessRolled(wind));
  tellWeather(play);
  noteHindrance(play);
  breathe(play);
}
