import { freeCommand } from "../src/app/command.ts";
import { dateSuggestions } from "../src/app/game-options.ts";
import { integer, typed } from "../src/app/options.ts";
import { sceneFor, type Visitor } from "../src/app/seat.ts";
import { readMoment } from "../src/rules/calendar/read.ts";
import { dayOf } from "../src/rules/clock.ts";
import type { Scene } from "../src/rules/play.ts";
import { matching } from "../src/rules/text/names.ts";
import { calendarCard } from "../src/views/calendar.ts";
import { type Message, say, update } from "../src/views/reply.ts";

function page(visitor: Visitor, day: number | undefined): Promise<Message> {
  const scene = sceneFor(visitor);
  return calendarCard(scene, day ?? dayOf(scene.campaign.minute), visitor.seat?.id);
}

function monthSuggestions(text: string, scene: Scene): string[] {
  const names = scene.setting.calendar.months(scene.campaign.switches).map(({ name }) => name);
  const months = matching(names, text);
  return months.length > 0 ? months : dateSuggestions(text, scene);
}

const show = freeCommand({
  name: "calendar",
  about: "The month as a picture, with its moons, festivals and events",
  options: {
    month: typed("A month, or any date in it", {
      read: (text, visitor: Visitor) => readMoment(text, sceneFor(visitor)),
      suggest: (text, visitor) => monthSuggestions(text, sceneFor(visitor)),
    }),
  },
  run: async (visitor, { month }) => say(await page(visitor, month?.day)),
});

const turnPage = freeCommand({
  name: "calendar-page",
  partOf: "calendar",
  about: "Turns the page",
  options: { day: integer("Any day on it", -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) },
  run: async (visitor, { day }) => update(await page(visitor, day)),
});

export const calendar = [show, turnPage];
