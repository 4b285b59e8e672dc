import type { OpenCampaign } from "../../rules/campaign.ts";
import type { Late } from "../../rules/forecast/budget.ts";
import { type Forecast, forecast, type Question } from "../../rules/forecast/forecast.ts";
import { sceneOf } from "../../rules/play.ts";
import { settingOf } from "../../rules/settings.ts";

export interface Job extends Question {
  campaign: OpenCampaign;
}

/** Past this, a large forecast makes do with fewer runs. */
const BUDGET_MS = 20_000;

function startStage(share: number): Late {
  const deadline = performance.now() + share * BUDGET_MS;
  return () => performance.now() > deadline;
}

export default function work({ campaign, ...question }: Job): Forecast {
  return forecast(sceneOf(campaign, settingOf(campaign)), question, startStage);
}
