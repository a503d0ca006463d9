// The end of a hand: the last card lands on the table before the result takes its place.

/** @import { State } from "./protocol" */

export const LAST_CARD_STAYS = 1300; // milliseconds

/**
 * The table as the last card leaves it, or null if no card has just ended the hand.
 * @param {State | undefined} before @param {State} result @returns {State | null}
 */
export function withLastCard(before, { game, finish }) {
  if (!before?.table || before.game !== game || !finish) return null;
  const { table } = before;
  const player = table.seats.find(({ seat, count }) => seat === finish.seat && count > 0);
  if (!player) return null;
  const { top, color, color_name, text } = finish;
  const n = (table.events[table.events.length - 1]?.n ?? -1) + 1;
  return {
    ...before,
    buttons: before.buttons.slice(-1), // the calls
    table: {
      ...table,
      top,
      color,
      color_name,
      question: text,
      penalty: 0,
      deadline: null,
      my_turn: false,
      may_call: false,
      look: null,
      news: [],
      choosers: {},
      cards: player.me ? [] : table.cards.map((held) => ({ ...held, playable: false })),
      seats: table.seats.map((seat) =>
        seat === player ? { ...seat, count: 0, turn: true } : { ...seat, turn: false },
      ),
      events: [{ n, kind: "played", seat: player.seat, other: null, card: top, count: 0, text: "" }],
    },
  };
}
