import { dayOf, type Minute, mod, nextBeat, WATCH } from "../../clock.ts";
import type { Die } from "../../dice.ts";
import type { Play } from "../../play.ts";
import type { Procedure } from "../../setting.ts";
import { seasonOf } from "../calendar.ts";
import type { Harn, Weather } from "../kinds.ts";
import { watchNumber } from "../watch.ts";
import { decreed, decreeFor } from "./decree.ts";
import { soak } from "./mud.ts";
import { MARKER_MOVES, ROWS, WEATHER_TABLE } from "./table.ts";

function isNight(minute: Minute): boolean {
  const watch = watchNumber(minute);
  return watch <= 2 || watch >= (seasonOf(dayOf(minute)) === "winter" ? 5 : 6);
}

function readRow(row: number, minute: Minute, die: Die): Weather {
  const cell = WEATHER_TABLE[seasonOf(dayOf(minute))][row - 1];
  if (!cell) throw new RangeError(`The weather table has no row ${row}`);
  const [byDay, byNight, from, leastForce, cloud, fall = null] = cell;
  const force = leastForce + die(3) - 1;
  return {
    temperature: isNight(minute) ? byNight : byDay,
    from,
    force,
    cloud,
    fall: fall === "fog" && force > 0 ? null : fall,
    hail: fall === "thunderstorm" && die(10) === 1,
  };
}

/** Throws the marker's die, and reads the row that it leads to. The wind's die and the hail's follow it. */
function rollWeather(play: Play<Harn>, sides: number, rowAfter: (roll: number) => number): void {
  const { state, minute: at } = play.campaign;
  const die = play.dice("weather");
  const roll = die(sides);
  const decree = decreeFor(play, dayOf(at));
  state.row = rowAfter(roll);
  state.rolled = readRow(state.row, at, die);
  state.weather = decreed(state.rolled, decree);
  play.tell({
    kind: "harn:weather",
    at,
    weather: state.weather,
    marker: decree ? null : { sides, roll, row: state.row },
  });
}

export function placeMarker(play: Play<Harn>): void {
  play.campaign.state.wet = { rain: 0, steady: 0 };
  rollWeather(play, ROWS, (roll) => roll);
}

export function moveMarker(play: Play<Harn>): void {
  const { state } = play.campaign;
  soak(state);
  rollWeather(play, MARKER_MOVES.length, (roll) => mod(state.row - 1 + (MARKER_MOVES[roll - 1] ?? 0), ROWS) + 1);
}

export const weatherChange: Procedure<Harn> = {
  due: ({ campaign }) => nextBeat(campaign.minute, WATCH),
  run: moveMarker,
  elapse(play) {
    const { minute: at, state } = play.campaign;
    if (mod(at, WATCH) === 0 && !play.run?.turn) play.tell({ kind: "harn:watch", at, weather: state.weather });
  },
};
