import { type OpenCampaign, takeId } from "../campaign.ts";
import type { Kinds } from "../kinds.ts";
import { LIMITS } from "../limits.ts";
import type { Play } from "../play.ts";
import { type Refusal, refuse, refused } from "../refusal.ts";
import { findByName, fold } from "../text/names.ts";
import { bequeath } from "../water/stock.ts";
import { ABILITIES, type Ability, type Character, calling } from "./character.ts";
import type { Background } from "./people.ts";

const USUAL_CON = 12;

/** Commands take these words in place of a name. */
export function meansEveryone(typed: string): boolean {
  return ["everyone", "everybody", "all", "party", "the party"].includes(fold(typed));
}

export interface Details extends Background, Partial<Record<Ability, number | undefined>> {
  hp?: number | undefined;
  "metal-armor"?: boolean | undefined;
}

export function findCharacter<K extends Kinds>(campaign: OpenCampaign<K>, typed: string): Character<K> | Refusal {
  const empty = campaign.characters.length === 0 ? " Add a character with /character add." : "";
  return findByName(typed, {
    among: campaign.characters,
    nameOf: ({ name }) => name,
    missing: (name) => `No one here is called ${name}.${empty}`,
  });
}

export function checkName(campaign: OpenCampaign, name: string, own?: Character): Refusal | undefined {
  if (meansEveryone(name)) return refuse(`"${name}" means the whole party in commands. Choose another name.`);
  const namesake = campaign.characters.find((other) => other !== own && fold(other.name) === fold(name));
  return namesake && refuse(`There is already a ${namesake.name} here. Choose another name, or use /character edit.`);
}

export function checkArmor({ setting }: Play, details: Details): Refusal | undefined {
  if (!details["metal-armor"] || setting.people.armor) return undefined;
  return refuse(`Metal armour changes nothing in ${setting.title}. Leave it out.`);
}

export function scoresIn(details: Details): Partial<Record<Ability, number>> {
  return Object.fromEntries(ABILITIES.flatMap((ability) => (details[ability] ? [[ability, details[ability]]] : [])));
}

/** Typed scores are final: they are not adjusted for race, nor held to its requirements. */
export function addCharacter(play: Play, name: string, details: Details): Character | Refusal {
  const { campaign, setting } = play;
  if (campaign.characters.length >= LIMITS.characters) {
    return refuse(`A campaign holds at most ${LIMITS.characters} characters. Make room with /character remove.`);
  }
  const build = checkName(campaign, name) ?? checkArmor(play, details) ?? setting.people.build(details);
  if (refused(build)) return build;

  const { defaults, ...background } = build;
  const { con = USUAL_CON, hp = null } = details;
  if (details.con === undefined) defaults.push(`Con ${con}`);
  if (hp === null) defaults.push("hit points not tracked");
  const character: Character = {
    id: takeId(campaign),
    name,
    ...background,
    scores: { ...scoresIn(details), con },
    con,
    hp: hp === null ? null : { current: hp, full: hp },
    metalArmor: details["metal-armor"] ?? false,
    gear: [],
    proficiencies: [],
    away: false,
    dead: false,
    ration: null,
    sips: [],
    wasShort: false,
    orders: null,
    condition: setting.people.freshCondition(),
  };
  campaign.characters.push(character);
  play.tell({ kind: "joined", who: character.id, name, calling: calling(character), con, hp, defaults });
  return character;
}

export function removeCharacter(play: Play, character: Character): void {
  const { campaign } = play;
  campaign.characters = campaign.characters.filter((other) => other !== character);
  play.tell({ kind: "left", who: character.id, name: character.name, water: bequeath(campaign, character.id) });
  play.setting.people.changed?.(play, character);
}
