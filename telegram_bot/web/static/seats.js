// The players around the carpet, and the clock of whoever is on turn.

/** @import { Seat, Table } from "./protocol" */
import { card, digits, word } from "./art.js";
import { $, el, fill, hueOf, setClasses, setVariables } from "./dom.js";

const HURRY = 10; // seconds
let clock = { deadline: 0, limit: 1 };

/** @param {number | null} seat */
export const seatElement = (seat) => $(`seat-${seat}`);

/** @param {Table} table @param {number} skew the server's clock less ours, in seconds */
export function showSeats({ seats, deadline, limit }, skew) {
  const numbers = seats.map(({ seat }) => seat);
  fill($("seats"), numbers, () =>
    numbers.map((seat) => Object.assign(el("li", "seat", el("div", "")), { id: `seat-${seat}` })),
  );
  for (const seat of seats) {
    const { turn, me, partner, place, count } = seat;
    const element = seatElement(seat.seat);
    setClasses(element, { turn, me, partner, out: place !== null, low: count === 1 });
    setVariables(element, { hue: seat.team ? seat.team * 137 + 190 : hueOf(seat.name) });
    const figure = element.children[0];
    figure.setAttribute("role", "img");
    figure.setAttribute("aria-label", seat.label);
    fill(figure, seat, () => parts(seat));
  }
  arrange(seats);
  clock = { deadline: deadline ? deadline - skew : 0, limit };
  tick();
}

/** @param {Seat} seat */
function parts({ name, count, called, away, partner, team, score, place, turn }) {
  const initial = /\p{Extended_Pictographic}|[\p{L}\p{N}]/u.exec(name)?.[0];
  const backs = Array.from({ length: Math.min(count, 5) }, () => card("back"));
  return [
    el(
      "span",
      "portrait",
      el("span", "backs", ...backs),
      el("span", "avatar", away ? "🤖" : initial),
      el("b", "count", place === null ? digits(count) : `🏅${digits(place)}`),
      partner && el("span", "ally", "🤝"),
      turn && el("b", "seconds"),
      called && el("b", "called", word("uno")),
    ),
    el("bdi", "name", name),
    el(
      "small",
      "",
      team !== null && el("span", "team", `${word("team")} ${digits(team)}`),
      score !== null && el("span", "score", `★ ${digits(score)}`),
    ),
  ];
}

/**
 * The viewer sits under the carpet, and the rest clockwise: up the left, along the top, down the right.
 * @param {Seat[]} seats
 */
function arrange(seats) {
  const { clientWidth: width, clientHeight: height } = $("board");
  const mine = seats.findIndex(({ me }) => me);
  const others = [...seats.slice(mine + 1), ...seats.slice(0, Math.max(mine, 0))];
  const noted = seats.some(({ team, score }) => team !== null || score !== null);
  const [small, large] = [height < 250, width > 560 && height > 400];
  const tall = (small ? 48 : large ? 96 : 70) + (noted ? 12 : 0);
  const [edge, foot] = small ? [4, 27] : large ? [24, 94] : [20, 82];
  const below = edge + tall; // where the top row ends
  const fitting = Math.max(1, Math.floor((height - below - foot + 14) / tall));
  const inOneRow = small || others.length <= (large ? 2 : 5);
  const eachSide = inOneRow ? 0 : Math.min(fitting, Math.max(1, Math.floor((others.length - 1) / 3)));
  const onTop = others.length - 2 * eachSide;
  const wide = Math.min(large ? 116 : eachSide ? 66 : 96, (width - 16) / onTop);
  const side = wide / 2 + (large ? 24 : 8);

  // The middle lies between the side seats or under them, wherever it can be larger.
  /** @param {number} top @param {number} margin */
  const fit = (top, margin) => Math.min(height - foot - top, (width - 2 * margin) / 1.4, 300);
  const [between, under] = [fit(below, eachSide ? side + wide / 2 : 28), fit(below + eachSide * tall, 28)];
  const [size, top] = under > between ? [under, below + eachSide * tall] : [Math.max(70, between), below];
  setClasses($("board"), { small, large, crowded: wide < 60 });
  setVariables($("prompt"), { board: `${height}px` });
  setVariables($("board"), { size: `${size}px`, middle: `${(top + height - foot) / 2}px` });

  const pitch = under > between ? tall : Math.max(tall, (height - below - foot) / eachSide);
  const spread = Math.min(width - 16, onTop * wide * 1.4);
  others.forEach(({ seat }, i) => {
    const along = i - eachSide;
    const down = along < 0 ? -along - 1 : along - onTop;
    const [x, y] =
      down < 0
        ? [width / 2 + ((along + 0.5) / onTop - 0.5) * spread, edge]
        : [along < 0 ? side : width - side, below + down * pitch + (pitch - tall) / 3];
    setVariables(seatElement(seat), { x: `${x}px`, y: `${y}px`, wide: `${wide}px` });
  });
}

function tick() {
  const left = clock.deadline ? Math.max(0, clock.deadline - Date.now() / 1000) : Number.POSITIVE_INFINITY;
  const seat = document.querySelector(".seat.turn");
  const seconds = seat?.querySelector(".seconds");
  if (!(seat instanceof HTMLElement && seconds)) return;
  setVariables(seat, { left: Math.min(1, left / clock.limit) });
  const isCounting = left <= (seat.matches(".me") ? 99 : HURRY);
  setClasses(seat, { hurry: left <= HURRY, counting: isCounting });
  seconds.textContent = isCounting ? digits(Math.ceil(left)) : "";
}

setInterval(tick, 250);
