// tetris-fumen's side of tools/fumen/check. A case is a line: a fumen, a tab, and what it holds.
//   node peer.js make COUNT   prints random cases (tests/cases/fumen.tsv is the first 12)
//   node peer.js check        reads cases and fails if tetris-fumen finds anything else in one
"use strict";

const fs = require("fs");
const { decoder, encoder, Field } = require("tetris-fumen");

const PIECES = "IOTLJSZ";
const COMMENTS = ["Lv15", "100% a+b=c & \"d\"", "横溜め", "café", "🕹 %s %n", "x".repeat(61)];

let state = 1;
function below(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}
const pick = (items) => items[below(items.length)];

function randomRow(fill) {
  return Array.from({ length: 10 }, () => (below(100) < fill ? pick(PIECES + "X") : "_")).join("");
}

function randomPage(first) {
  const page = { flags: { lock: below(4) > 0, rise: below(6) === 0, mirror: below(6) === 0 } };
  if (first || below(4) === 0) {
    const rows = Array.from({ length: below(below(8) ? 5 : 24) }, () => randomRow(pick([50, 95])));
    page.field = Field.create(rows.join(""), randomRow(pick([0, 80])));
  }
  if (below(4) > 0) {
    const rotation = pick(["spawn", "right", "reverse", "left"]);
    page.operation = { type: pick(PIECES), rotation, x: 2 + below(6), y: 2 + below(19) };
  }
  if (below(3) === 0) page.comment = pick(COMMENTS);
  return page;
}

// The same text as describe() in tests/formats/fumen_test.cpp.
function describe(fumen) {
  const describePage = (page) => {
    const field = page.field.str({ reduced: false, separator: "", garbage: true });
    const cells = page.operation ? page.mino().positions().map(({ x, y }) => [x, 19 - y]) : [];
    cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const flags = ["lock", "rise", "mirror"].filter((flag) => page.flags[flag]);
    return [
      field.replace(/^_+/, "").replaceAll("_", ".").replaceAll("X", "G"),
      (page.operation?.type ?? "") + cells.map((cell) => `(${cell})`).join(""),
      flags.map((flag) => flag[0]).join(""),
      Buffer.from(page.comment).toString("hex"),
    ].join("/");
  };
  return decoder.decode(fumen).map((page) => describePage(page) + "|").join("");
}

if (process.argv[2] === "make") {
  for (let i = 0; i < Number(process.argv[3]); ++i) {
    // Now and then, more unchanged pages in a row than one digit can count.
    const pages = i % 100 === 99
      ? Array.from({ length: 150 }, () => ({}))
      : Array.from({ length: 1 + below(5) }, (_, index) => randomPage(index === 0));
    const fumen = encoder.encode(pages);
    console.log(`${fumen}\t${describe(fumen)}`);
  }
} else {
  const cases = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => line.split("\t"));
  const wrong = cases.filter(([fumen, expected]) => describe(fumen) !== expected);
  for (const [fumen] of wrong) console.error(`tetris-fumen reads something else in ${fumen}`);
  console.log(`tetris-fumen agrees on ${cases.length - wrong.length} of our ${cases.length} fumens`);
  process.exitCode = wrong.length > 0 ? 1 : 0;
}
