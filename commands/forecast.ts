import { hash } from "node:crypto";
import { type Command, command } from "../src/app/command.ts";
import { queueForecast } from "../src/app/forecast/pool.ts";
import { declaredOptions, givenValues } from "../src/app/game-options.ts";
import { choice, integer, required, text } from "../src/app/options.ts";
import { later } from "../src/app/outcome.ts";
import { perform } from "../src/app/perform.ts";
import { admitGm } from "../src/app/rights.ts";
import type { OpenCampaign } from "../src/rules/campaign.ts";
import { checkForecast, USUAL_DAYS, withoutSecrets } from "../src/rules/forecast/journey.ts";
import { adopt } from "../src/rules/forecast/plans.ts";
import { LIMITS } from "../src/rules/limits.ts";
import { refuse, refused } from "../src/rules/refusal.ts";
import { RATIONS } from "../src/rules/water/stock.ts";
import { afterAdopting, forecastReport } from "../src/views/forecast/report.ts";

const days = integer(`How far to look (default: to the end of the route, or ${USUAL_DAYS} days)`, 1, LIMITS.days);

/** Changes whenever the forecast might. It is public, so it leaves out `nextId`, which a secret may have moved. */
function fingerprint(campaign: OpenCampaign): string {
  const { nextId, events, timers, ...bearing } = withoutSecrets(campaign);
  return hash("sha256", JSON.stringify(bearing), "hex").slice(0, 8);
}

const look = command({
  name: "forecast",
  about: "Will we make it? When the water ends, what to buy, who may die, and the best plan",
  access: "table",
  unless: checkForecast,
  options: { days },
  run(seat, args) {
    const job = { campaign: withoutSecrets(seat.campaign), days: args.days, seed: seat.die(2 ** 31) };
    const result = queueForecast(seat.origin.server, job);
    if (refused(result)) return result;
    const asked = { seen: fingerprint(seat.campaign), ...(args.days && { days: args.days }) };
    return later("public", async () => [await forecastReport(seat, await result, asked)]);
  },
});

const adoptPlan = command({
  name: "adopt",
  partOf: "forecast",
  about: "Makes a forecast's best plan the standing orders",
  // The shell's own refusal would say that /forecast is for GMs.
  access: "table",
  unless: (seat) => admitGm(seat, "adopt a plan"),
  options: {
    ...declaredOptions((setting) => setting.orders),
    ration: choice("The ration for everyone", RATIONS),
    seen: required(text("The campaign as the forecast saw it")),
    days,
  },
  run(seat, { seen, days, ration = null, ...orders }) {
    if (seen !== fingerprint(seat.campaign)) {
      const again = { label: "Forecast again", command: "forecast", options: { ...(days && { days }) } };
      return refuse("The campaign has changed since that forecast, so its plan may no longer be the best.", again);
    }
    return perform(seat, (play) => adopt(play, { orders: givenValues(orders), ration }), { show: afterAdopting });
  },
});

export const forecast: Command[] = [look, adoptPlan];
