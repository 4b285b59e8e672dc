import { groupBy } from "../rules/lists.ts";
import type { Scene } from "../rules/play.ts";
import { aside, count, figure, herdCall, spoken } from "../rules/text/words.ts";
import { RATION_WORDS } from "../rules/water/facts.ts";
import { GALLON, gal, gallons } from "../rules/water/measure.ts";
import { dailyUse, daysLeft } from "../rules/water/outlook.ts";
import { lacking, shareOut } from "../rules/water/share.ts";
import { ouncesIn, PARTY, type Stock, totalWater } from "../rules/water/stock.ts";
import { drunkBy, type Need } from "../rules/water/thirst.ts";
import { card, section } from "./card.ts";
import { buttonRows } from "./controls.ts";
import { cautions } from "./orders.ts";
import type { Message } from "./reply.ts";
import { routeInBrief } from "./route.ts";
import { DRINK_BUTTON, PARTY_BUTTON, type Table } from "./table.ts";

/** How long the water lasts under the standing orders and rations. */
export function waterOutlook(scene: Scene): string {
  const needs = scene.setting.water.needs(scene);
  if (needs.length === 0) return "Nobody is here to drink.";
  if (needs.every(({ atWell }) => atWell)) return "Water is plentiful here, so no stock is touched.";
  const days = daysLeft(scene.campaign, needs);
  if (days === Number.POSITIVE_INFINITY) return "The rations allow nobody to drink.";
  if (days > 0) return `The water lasts ${count(days, "day")}, at ${gal(dailyUse(needs))} a day.`;
  const asking = needs.map((need) => ({ ...need, manual: false }));
  const shares = shareOut(scene.campaign, asking);
  const dry = shares.filter(({ thirst, drunk }) => drunk < thirst.ration).map(({ thirst }) => thirst.drinker.name);
  return `⚠️ Today's water is ${gal(lacking(scene.campaign, asking))} short${dry.length < needs.length ? `, for ${herdCall(dry)}` : ""}.`;
}

export function waterStatus(table: Table): Message {
  const { campaign, setting } = table;
  const total = totalWater(campaign);
  const pounds = setting.water.poundsPerGallon(campaign);
  const held = campaign.stocks.filter(({ most }) => most > 0);
  const needs = setting.water.needs(table);
  return card({
    title: `Water: ${gal(total)}`,
    lines: [
      waterOutlook(table),
      ...routeInBrief(table),
      `It weighs ${figure(Math.round((total * pounds) / GALLON))} lb, at ${pounds} lb a gallon.`,
      ...(campaign.ration === "full" ? [] : [`The party is on ${RATION_WORDS[campaign.ration]}.`]),
      ...cautions(table),
      ...section(
        "Who holds it",
        held.map((stock) => stockLine(stock, table)),
      ),
      ...section(
        "Today's needs",
        groupBy(needs, needWords).map(
          (alike) => `${herdCall(alike.map(({ drinker }) => drinker.name))}: ${needWords(alike[0])}`,
        ),
      ),
    ],
    rows: buttonRows(table.id, [DRINK_BUTTON, PARTY_BUTTON]),
    tone: "water",
  });
}

function stockLine({ holder, most, portions }: Stock, { campaign }: Scene): string {
  const owner = campaign.characters.find(({ id }) => id === holder);
  const ounces = ouncesIn(portions);
  const others = portions.filter(({ liquid }) => liquid !== "water");
  const notes = [
    ...others.map((portion) => `${gallons(portion.ounces)} of it ${spoken(portion.liquid)}`),
    ...(most > ounces ? [`room for ${gallons(most)}`] : []),
    ...(owner?.away ? ["away"] : []),
  ];
  return `${holder === PARTY ? "The party" : owner?.name}: ${gal(ounces)}${aside(notes)}`;
}

function needWords(need: Need): string {
  const drunk = drunkBy(need);
  const ration = need.ration < need.need && !need.atWell ? `, rationed to ${gallons(need.ration)}` : "";
  return `${gal(need.need)}${aside(need.why)}${ration}${drunk > 0 ? `, ${gallons(drunk)} drunk` : ""}`;
}
