import type { Character } from "../party/character.ts";
import { isPresent } from "../party/character.ts";
import { findCharacter } from "../party/roster.ts";
import type { Play, Scene } from "../play.ts";
import { type Refusal, refuse, refused } from "../refusal.ts";
import type { Run } from "../run.ts";
import { tidy } from "../text/names.ts";
import { clip } from "../text/words.ts";

/** Reads `Rikus 3, Neeva 5`. The commas may be left out, and so may the name of a lone character. */
export function readTableRolls(typed: string, { campaign, setting }: Scene): Run["rolls"] | Refusal {
  if (!setting.water.rolled) return refuse(`Thirst rolls no dice in ${setting.title}, so leave rolls out.`);
  const present = campaign.characters.filter(isPresent);
  const rolls: Run["rolls"] = [];
  for (const piece of tidy(typed).split(/(?<=\d)(?: ?[,;] ?(?:and )?| (?:and )?(?=\p{L}))/u)) {
    if (piece === "" && rolls.length > 0) continue;
    const [, name, digits] = /^(.*?)[\s:=]*(?<!-)(\d+)\.?$/.exec(piece) ?? [];
    const character = name ? findCharacter(campaign, name) : present.length === 1 ? present[0] : undefined;
    if (!digits || !character) return refuse(`I can't read "${clip(piece, 60)}" as a roll. Try Rikus 3, Neeva 5.`);
    if (refused(character)) return character;
    if (Number(digits) < 1 || Number(digits) > 8) return refuse(`No water die can show ${clip(digits, 20)}.`);
    if (rolls.some(({ who }) => who === character.id)) {
      return refuse(`${character.name} has two rolls. Table dice are for the first midnight only.`);
    }
    rolls.push({ who: character.id, name: character.name, roll: Number(digits) });
  }
  return rolls;
}

/** Uses up the die that the table threw for this character, if it threw one. */
export function takeTableRoll(play: Play, character: Character, sides: number): number | undefined {
  const rolls = play.run?.rolls ?? [];
  const index = rolls.findIndex(({ who }) => who === character.id);
  const [thrown] = index < 0 ? [] : rolls.splice(index, 1);
  if (thrown && thrown.roll > sides) {
    play.refusal = refuse(
      `${character.name} rolls 1d${sides} tonight, which can't show ${thrown.roll}. Nothing has changed.`,
    );
  }
  return thrown?.roll;
}
