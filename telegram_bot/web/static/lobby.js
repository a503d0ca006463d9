// The seats of a lobby or of a cup's sign-up, and what will be played.

/** @import { Button, Chair, Choice, Sheet } from "./protocol" */
import { digits, word } from "./art.js";
import { key } from "./controls.js";
import { $, el, fill, setClasses, setVariables } from "./dom.js";
import { face } from "./podium.js";

const FEWEST = 6; // Free seats make up this many.
const MOST_IN_A_RING = 10;
/** @type {string[]} */
let seated = [];

/** @param {Sheet} sheet */
export function showLobby({ seats, terms = [], settings = [] }) {
  const sides = seats?.sides ?? [];
  fill($("chairs"), seats, () => (seats ? chairs(seats) : []));
  seated = seats?.chairs.map(({ name }) => name) ?? [];
  setClasses($("floor"), { crowd: $("chairs").children.length > MOST_IN_A_RING });
  fill($("sides"), sides, () => sides.map(choice));

  const chips = () => terms.map((term) => el("span", "chip", term));
  const fixed = settings.length ? [] : terms;
  fill($("fixed-terms"), fixed, () => (fixed.length ? chips() : []));
  fill($("terms"), terms, () => [el("span", "chips", ...chips()), el("b", "", word("settings"))]);
  $("setup").hidden = !settings.length;
  if (!settings.length) $("setup").removeAttribute("open");
  showSettings(settings);
}

/** A switch's word changes with its state, so the focus is kept by place. @param {NonNullable<Sheet["settings"]>} groups */
function showSettings(groups) {
  const all = () => [...$("settings").querySelectorAll("button")];
  const focused = all().findIndex((button) => button.matches(":focus"));
  fill($("settings"), groups, () =>
    groups.flatMap(({ title, choices }) => [el("h2", "", title), el("div", "row", ...choices.map(choice))]),
  );
  all()[focused]?.focus({ preventScroll: true });
}

/** @param {Choice} offered */
function choice(offered) {
  const button = key({ ...offered, style: offered.about ? "switch" : "choice" });
  button.setAttribute("aria-pressed", `${offered.on}`);
  if (offered.about) button.append(el("small", "", offered.about));
  return button;
}

/** @param {NonNullable<Sheet["seats"]>} seats */
function chairs({ chairs, has_room, add, drop, most = FEWEST }) {
  const lastComputer = chairs.map(({ computer }) => computer).lastIndexOf(true);
  const made = chairs.map((each, i) => taken(each, i === lastComputer ? drop : null));
  if (add)
    made.push(el("li", "chair free", action(add, el("span", "face", "🤖"), el("span", "tag", add.label))));
  const free = has_room ? Math.max(most - made.length, add ? 0 : 1) : 0;
  for (let i = 0; i < free; i++) {
    made.push(el("li", "chair free", el("span", "face"), el("span", "tag", word("empty-seat"))));
  }
  // Two rows where the carpet is low, and a ring where it is high. Both go clockwise from the top left.
  const above = Math.ceil(made.length / 2);
  made.forEach((chair, i) => {
    const along = i < above ? (i + 0.5) / above : 1 - (i - above + 0.5) / (made.length - above);
    const angle = ((i - (above - 1) / 2) / made.length) * 2 * Math.PI;
    const outward = (/** @type {number} */ part) => (Math.sign(part) * Math.abs(part) ** 0.8).toFixed(3);
    setVariables(chair, {
      along,
      below: i < above ? 0 : 1,
      x: outward(Math.sin(angle)),
      y: outward(-Math.cos(angle)),
    });
  });
  return made;
}

/** @param {Chair} chair @param {Button | null} drop */
function taken({ name, me, host, computer, team }, drop) {
  const portrait = face(name, computer);
  if (team) setVariables(portrait, { hue: team * 137 + 190 });
  if (host) portrait.append(Object.assign(el("i", "crown", "👑"), { title: word("host") }));
  if (team) portrait.append(el("i", "side", `${word("team")} ${digits(team)}`));
  const parts = [portrait, el("bdi", "tag", name)];
  if (drop) portrait.append(el("i", "minus", "−"));
  const chair = el("li", "chair", ...(drop ? [action(drop, ...parts)] : parts));
  setClasses(chair, { mine: me, arrived: !seated.includes(name) });
  return chair;
}

/** @param {Button} offered @param {HTMLElement[]} parts */
function action(offered, ...parts) {
  const button = el("button", "", ...parts);
  button.dataset.action = offered.word;
  button.setAttribute("aria-label", offered.label);
  return button;
}

$("setup").addEventListener("toggle", () => {
  $("pages").scrollTop = $("setup").hasAttribute("open") ? $("setup").offsetTop : 0;
});
