// What the server sends. Its side of this is telegram_bot/web/state.py.

export interface Button {
  word: string;
  label: string;
  style?: string | null;
  confirm?: string | null;
}

export interface Seat {
  seat: number;
  name: string;
  count: number;
  label: string;
  turn: boolean;
  me: boolean;
  called: boolean;
  partner: boolean;
  away: boolean;
  team: number | null;
  score: number | null;
  place: number | null;
}

export interface TableEvent {
  n: number;
  kind: string;
  seat: number;
  other: number | null;
  card: string | null;
  count: number;
  text: string;
}

export interface Held {
  card: string;
  label: string;
  word: string;
  playable: boolean;
  drawn: boolean;
}

export interface Finish {
  /** By this viewer. */
  won: boolean;
  /** Of whoever played their last card. */
  seat: number | null;
  text: string;
  top: string;
  color: string | null;
  color_name: string;
}

export interface Table {
  top: string;
  color: string | null;
  color_name: string;
  top_label: string;
  direction: number;
  penalty: number;
  deadline: number | null;
  limit: number;
  my_turn: boolean;
  /** A call of UNO would count now. */
  may_call: boolean;
  seats: Seat[];
  events: TableEvent[];
  reactions: { id: string | number; seat: number; text: string }[];
  reaction_buttons: Button[];
  cards: Held[];
  choosers: Record<string, { question: string; buttons: Button[] }>;
  question: string;
  /** For someone whose seat is kept for a later hand. */
  waiting: string;
  news: string[];
  look: { text: string; cards: string[] } | null;
}

export interface Holding {
  name: string;
  place: number | null;
  last: boolean;
  won: boolean;
  cards: string[];
  points: number;
  earned: number;
  stood_in: boolean;
}

export interface Choice extends Button {
  on: boolean;
  about?: string;
}

export interface Chair {
  name: string;
  me: boolean;
  host: boolean;
  computer: boolean;
  team: number | null;
}

export interface Step {
  rank: number;
  players: { name: string; computer: boolean }[];
  me: boolean;
  score: number | null;
  gain: number;
}

export interface CupTable {
  title: string;
  playing: boolean;
  players: { name: string; me: boolean; away: boolean; count: number | null; through: boolean | null }[];
  /** Its seats, while nobody has them yet. */
  empty: number;
}

/** What is drawn while no hand is in play. Each stage has some of it. */
export interface Sheet {
  headline?: string[];
  seats?: {
    chairs: Chair[];
    has_room: boolean;
    most?: number;
    add: Button | null;
    drop: Button | null;
    sides: Choice[];
  };
  terms?: string[];
  settings?: { title: string; choices: Choice[] }[];
  podium?: Step[];
  caption?: string;
  badges?: string[];
  bracket?: { title: string; tables: CupTable[] }[];
  notes?: string[];
  status?: { text: string; until: number | null } | null;
}

export interface State {
  type: "state";
  language: string;
  direction: string;
  now: number;
  game: string;
  step: number;
  /** At an open table. */
  seated?: boolean;
  /** The turn that waits for this viewer, if one does. */
  turn?: number;
  title: string;
  stage: string;
  paragraphs: string[];
  buttons: Button[][];
  more: Button[][];
  table: Table | null;
  finish?: Finish | null;
  holdings: Holding[];
  sheet?: Sheet;
}

export type Message =
  | State
  | { type: "answer"; id: string; text: string; url: string | null; hint: string }
  | { type: "refused"; text: string }
  | { type: "ping" };

export interface Assets {
  words: Record<string, string>;
  cards: Record<string, string>;
  back: string;
  shapes: Record<string, string>;
  carpet: string;
}
