import { klona } from "klona/json";
import { playUntil } from "../advance.ts";
import { quickFate } from "../dice.ts";
import type { Fact } from "../facts.ts";
import { type Character, isPresent } from "../party/character.ts";
import { Play } from "../play.ts";
import type { Journey } from "./journey.ts";

/** No weather holds a party for so many days in a row, so its orders must be at fault. */
const PATIENCE = 20;

/** One run of a journey: the real clock on a copy of the campaign, with nobody at the table. */
export class Trek {
  readonly play: Play;
  /** Those who set out, living or dead. */
  readonly party: Character[];
  private daysStill = 0;

  constructor(
    private readonly journey: Journey,
    seed: number,
    hear: (fact: Fact) => void = ignore,
  ) {
    const campaign = klona(journey.campaign);
    this.play = new Play(campaign, journey.setting, null, quickFate(seed), { tell: hear, confide: ignore });
    this.party = campaign.characters.filter(isPresent);
    // The table may be in the middle of a halt already.
    this.answerHalts();
  }

  get arrived(): boolean {
    return this.journey.campaign.route !== null && this.play.campaign.route === null;
  }

  get perished(): boolean {
    return this.party.length > 0 && this.party.every(({ dead }) => dead);
  }

  get stuck(): boolean {
    return this.journey.toTheEnd && this.daysStill >= PATIENCE;
  }

  get over(): boolean {
    return this.arrived || this.perished || this.stuck;
  }

  playDay(): void {
    const { play } = this;
    const end = play.setting.calendar.dayEnd(play.campaign.minute);
    const covered = play.campaign.route?.covered;
    while (play.campaign.minute < end && !this.over) {
      playUntil(play, end);
      if (play.halts.length > 0) this.answerHalts();
    }
    this.daysStill = play.campaign.route?.covered === covered ? this.daysStill + 1 : 0;
  }

  private answerHalts(): void {
    this.play.setting.unattended?.decide(this.play);
    this.play.halts.length = 0;
  }
}

function ignore(): void {}
