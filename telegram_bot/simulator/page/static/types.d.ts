// What the server sends; scene.py makes it.

export type Entity = {
  type: string;
  offset: number;
  length: number;
  url?: string;
  unix_time?: number;
  date_time_format?: string;
};

export type Button = {
  text: string;
  callback_data?: string;
  url?: string;
  web_app?: { url: string };
  switch_inline_query?: string;
  switch_inline_query_current_chat?: string;
  style?: string;
};

export type Message = {
  key: number;
  sender: number | null;
  receiver: number | null;
  inline: boolean;
  /** Who posted it as an inline result. */
  via: number | null;
  text: string;
  entities: Entity[];
  file: { kind: string; url: string; width?: number; height?: number; file_name?: string } | null;
  rows: Button[][];
  silent: boolean;
  sentAt: number;
  edited: boolean;
};

export type Chat = {
  place: number;
  id: number;
  title: string;
  /** Several people share it: it is the group, or the two friends' chat. */
  group: boolean;
  /** The two friends, if it is their chat. */
  pair: number[] | null;
  hasBot: boolean;
  awaitsStart: boolean;
  commands: { command: string; description: string }[];
  messages: Message[];
};

export type Scene = {
  now: number;
  username: string;
  inlineMode: boolean;
  description: string;
  people: { id: number; name: string }[];
  full: boolean;
  hasFriends: boolean;
  /** The group's lobby, while it has too few players to deal. */
  lobby: { game: string; seated: number[] } | null;
  chats: Chat[];
};

export type Answer = { text: string; url: string | null; alert: boolean; expired: boolean };

export type Result = { id: string; title: string; description?: string };

export type Launch = { url: string; compact: boolean };

export type Opened = { chat: number; message?: number | null };
