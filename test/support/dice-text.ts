import fc from "fast-check";

const count = fc.oneof({ weight: 5, arbitrary: fc.integer({ min: 1, max: 12 }) }, fc.nat(1100));
const sides = fc.constantFrom(1, 2, 4, 6, 20, "%", 1_000_000);
const dice = fc
  .tuple(count, sides, fc.constantFrom("", "", "!", "kh1", "dl1", "!kl2"))
  .map(([count, sides, suffix]) => `${count}d${sides}${suffix}`);

const { term } = fc.letrec((tie) => ({
  term: fc.oneof(
    { maxDepth: 4 },
    dice,
    count.map(String),
    tie("term").map((inner) => `(${inner})`),
    fc.tuple(tie("term"), fc.constantFrom("+", " - ", "*", "/"), tie("term")).map((parts) => parts.join("")),
  ),
}));

const repeat = fc.option(
  count.map((times) => `${times}x `),
  { nil: "", freq: 2 },
);
const comment = fc.option(
  fc.string({ unit: fc.constantFrom(..."*_`|<@>a \n🦂"), maxLength: 150, size: "max" }).map((text) => ` # ${text}`),
  { nil: "", freq: 2 },
);

/** Well-formed rolls of every size, near misses, and anything at all. */
export const diceText = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(repeat, term, comment).map((parts) => parts.join("")) },
  fc.string({ unit: fc.constantFrom(..."0123469ddkhlx%!+-*/() #.") }),
  fc.string({ unit: "binary", maxLength: 220, size: "max" }),
);
