import { type Refusal, refuse } from "../refusal.ts";

const MARKED = /^\s*(?:#|\/\/)\s*/;
const SEPARATOR = /^[\s,;:.]+(?:[-−–—]+\s*)?/;
const FRACTION = /^[.,]\d/;
/** More dice, a closing modifier, or another roller's reroll or limit: left out, they would make the total wrong. */
const NOTATION = /(?<![a-z\d])\d*d(?:\d+|%)|[-−–+*×/÷]\s*\d+\s*$|^(?:r[or]?|e|min?|max?)[<>=]*\d+/i;

/** Reads what follows the notation. Only after a `#` can a comment hold something that looks like more of the roll. */
export function readComment(notation: string, rest: string): string | Refusal {
  if (rest === "") return rest;
  if (MARKED.test(rest)) return rest.replace(MARKED, "").trim();
  if (FRACTION.test(rest)) {
    return refuse(`I can't read “${rest}” after “${notation}”. Use whole numbers: 1000, or 3/2 for one and a half.`);
  }
  if (!SEPARATOR.test(rest) && !/^[([]/.test(rest)) {
    return refuse(
      `I can't read “${rest}” after “${notation}”. Dice can take kh, kl, dh, dl and !, and a comment needs a space before it.`,
    );
  }
  const comment = rest.replace(SEPARATOR, "").trim();
  const stray = NOTATION.exec(comment);
  if (!stray) return comment;
  return refuse(
    `“${stray[0]}” would be left out: the roll ends at “${notation}”. Put all the dice and numbers first, or # before a comment.`,
  );
}
