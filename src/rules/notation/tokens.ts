import type { Dice, Operator, Selection } from "./formula.ts";

type Meaning = Dice | { kind: "number"; value: number } | { kind: "sign"; sign: Operator | "(" | ")" };

/** `start` and `end` are its place in the text, for a refusal to quote. */
export type Token = Meaning & { start: number; end: number };

const SIGNS: Readonly<Record<string, Operator | "(" | ")">> = {
  "+": "+",
  "-": "−",
  "−": "−",
  "–": "−",
  "—": "−",
  "*": "×",
  "×": "×",
  x: "×",
  X: "×",
  "/": "÷",
  "÷": "÷",
  "(": "(",
  "[": "(",
  ")": ")",
  "]": ")",
};

// Each pattern stops short of a word, so that "damage", "kick", "xp" and "2nd" are left for the comment.
const SPACE = /\s*/y;
const DICE = /(\d*)\s*d\s*(\d+|%)/iy;
const NUMBER = /\d+(?!\d|(?:st|nd|rd|th)\b)/iy;
const EXPLOSION = /\s*!/y;
const SELECTION = /\s*(k|keep|d|drop)\s*(?:the\s+)?(?:(h|l)(?:igh|ow)?(?:est)?(?![a-z])\s*(\d*))/iy;
/** Without an end, `k3` keeps the highest and `d1` drops the lowest. After a space, `d1` would be a die. */
const SHORT_SELECTION = /(d|\s*(?:k|keep|drop)\s*)()(\d+)/iy;
/** A sign or bracket that leads into words, as in `d20 - to hit` or `d6 (fire)`, begins the comment. */
const SIGN = /[+*×÷)\]]|\/(?!\/)|[-−–—x([](?=\s*(?:$|[-−–—+([\d]|d\s*[\d%]))/iy;

/** Reads as much of the text as is notation. What follows the last token is a comment, or a mistake. */
export function tokenize(text: string): Token[] {
  let at = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function takeSelection(): Selection | undefined {
    const match = take(SELECTION) ?? take(SHORT_SELECTION);
    if (!match) return undefined;
    const [, verb = "", side, count] = match;
    const keeps = /k/i.test(verb);
    const highest = side ? /h/i.test(side) : keeps;
    return { action: keeps ? "keep" : "drop", end: highest ? "highest" : "lowest", count: Number(count || 1) };
  }

  function takeDice(start: number): Token | undefined {
    const match = take(DICE);
    if (!match) return undefined;
    const [, count, faces] = match;
    const sides = faces === "%" || faces === "00" ? 100 : Number(faces);
    const explodesFirst = take(EXPLOSION) !== null;
    const selection = takeSelection();
    const explodes = explodesFirst || take(EXPLOSION) !== null;
    return { kind: "dice", count: Number(count || 1), sides, explodes, selection, start, end: at };
  }

  function takeToken(): Token | undefined {
    take(SPACE);
    const start = at;
    const dice = takeDice(start);
    if (dice) return dice;
    const number = take(NUMBER);
    if (number) return { kind: "number", value: Number(number[0]), start, end: at };
    const sign = SIGNS[take(SIGN)?.[0] ?? ""];
    return sign && { kind: "sign", sign, start, end: at };
  }

  const tokens: Token[] = [];
  for (let token = takeToken(); token; token = takeToken()) tokens.push(token);
  return tokens;
}
