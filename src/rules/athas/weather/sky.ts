import { DAY, dayOf, HOUR, type Minute, nextBeat, timeOfDay } from "../../clock.ts";
import { rollSum } from "../../dice.ts";
import type { Play } from "../../play.ts";
import type { Procedure } from "../../setting.ts";
import type { Athas } from "../kinds.ts";
import type { Decree } from "./schema.ts";
import { temperatureAt, windAt } from "./tables.ts";
import { windBites, windEffect } from "./wind.ts";

/** The weather turns at dawn and at dusk, half a day apart. */
export const [DAWN, HALF_DAY] = [6 * HOUR, 12 * HOUR];
export const SIROCCO_DIE = 4;

export function nextTurning(minute: Minute): Minute {
  return nextBeat(minute, HALF_DAY, DAWN);
}

export function lastTurning(minute: Minute): Minute {
  return nextTurning(minute) - HALF_DAY;
}

export function isNight(minute: Minute): boolean {
  return timeOfDay(lastTurning(minute)) !== DAWN;
}

export const sky: Procedure<Athas> = {
  due: ({ campaign }) => nextTurning(campaign.minute),
  run(play) {
    turnWeather(play);
    tellWeather(play);
  },
};

export function tellWeather(play: Play<Athas>): void {
  const { temperature, wind } = play.campaign.state.weather;
  play.tell({ kind: "athas:weather", at: play.campaign.minute, temperature, wind, effect: windEffect(play) });
}

/** Nothing is rolled while a sirocco blows, but its temperature roll is read by day and by night in turn (Ruling). */
export function turnWeather(play: Play<Athas>): void {
  const { state, secret, minute } = play.campaign;
  const { weather } = state;
  // The party may have walked into one, and a forecast is not told the length of the one that it starts in.
  timeSirocco(play, minute - HALF_DAY);
  const blowing = minute < (secret.state.siroccoEnds ?? minute);
  if (!blowing) {
    const die = play.dice("weather");
    weather.temperatureRoll = rollSum(die, 2, 6);
    weather.windRoll = rollSum(die, 2, 6);
    secret.state.siroccoEnds = null;
  }
  const from = lastTurning(minute);
  const [secretly, openly] = [takeDecree(secret.state, from), takeDecree(state, from)];
  const wind = openly?.wind ?? secretly?.wind ?? null;
  setTemperature(play, openly?.temperature ?? secretly?.temperature ?? null);
  if (wind || !blowing) setWind(play, wind);
}

function takeDecree(holder: { decrees: Decree[] }, from: Minute): Decree | undefined {
  if (holder.decrees.length === 0) return undefined;
  const decree = holder.decrees.find((each) => each.from === from);
  holder.decrees = holder.decrees.filter((each) => each.from > from);
  return decree;
}

/** Null gives the dice their say. */
export function setTemperature({ campaign, orders }: Play<Athas>, set: Decree["temperature"]): void {
  const { weather, day } = campaign.state;
  const night = isNight(campaign.minute);
  weather.temperature = set ?? temperatureAt(orders.region, weather.temperatureRoll, night);
  weather.temperatureSet = set !== null;
  if (!night) day.heat = weather.temperature;
}

export function setWind(play: Play<Athas>, set: Decree["wind"]): void {
  const { state, minute } = play.campaign;
  const { weather } = state;
  weather.wind = set ?? windAt(play.orders.region, weather.windRoll, isNight(minute));
  weather.windSet = set !== null;
  timeSirocco(play, lastTurning(minute));
}

/** Settles how long a sirocco that began at `from` will last, unless that is known. */
function timeSirocco(play: Play<Athas>, from: Minute): void {
  const { state, secret } = play.campaign;
  if (state.weather.wind !== "sirocco" || !windBites(play)) {
    secret.state.siroccoEnds = null;
  } else if (secret.state.siroccoEnds === null) {
    const roll = play.orders.region === "valley" ? null : play.dice("sirocco")(SIROCCO_DIE);
    const ends = from + (roll ?? 1) * DAY;
    secret.state.siroccoEnds = ends;
    play.confide({ kind: "athas:sirocco", roll, ends });
  }
}

/** For a new campaign or a corrected date. What was set for a later date still stands. */
export function rollAfresh(play: Play<Athas>): void {
  const { state } = play.campaign;
  state.weather.wind = "none";
  state.decrees = state.decrees.filter(({ from }) => dayOf(from) === dayOf(play.campaign.minute));
  turnWeather(play);
  tellWeather(play);
}
