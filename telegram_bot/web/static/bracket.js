// A cup's rounds, which narrow upward to the final.

/** @import { CupTable, Sheet } from "./protocol" */
import { digits } from "./art.js";
import { $, el, fill, setClasses } from "./dom.js";

/** @param {NonNullable<Sheet["bracket"]>} rounds */
export function showBracket(rounds) {
  fill($("bracket"), rounds, () =>
    rounds.map(({ title, tables }) =>
      el(
        "section",
        tables[0]?.empty ? "coming" : "",
        el("h2", "", title),
        el("div", "tables", ...tables.map(table)),
      ),
    ),
  );
}

/** @param {CupTable} table */
function table({ title, playing, players, empty }) {
  if (empty) return el("div", "cup-table to-come", ...Array.from({ length: empty }, () => el("i", "")));
  const element = el("div", "cup-table", title && el("h3", "", title), el("ol", "", ...players.map(player)));
  setClasses(element, { playing, mine: players.some(({ me }) => me) });
  return element;
}

/** @param {CupTable["players"][number]} player */
function player({ name, me, away, count, through }) {
  const element = el(
    "li",
    "",
    el("bdi", "", away ? `🤖 ${name}` : name),
    through || count === 0
      ? el("b", "", through ? "✓" : "🏁")
      : count !== null && el("b", "left", digits(count)),
  );
  setClasses(element, { mine: me, through: through === true, beaten: through === false });
  return element;
}
