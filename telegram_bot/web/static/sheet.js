// Every stage without a hand in play: the lobby, a result, a pause, a cup.

/** @import { State } from "./protocol" */
import { card, digits } from "./art.js";
import { showBracket } from "./bracket.js";
import { rows, signKey } from "./controls.js";
import { $, el, fill, setClasses } from "./dom.js";
import { showLobby } from "./lobby.js";
import { showHoldings, showPodium } from "./podium.js";

const EMBLEM = ["R7", "Yrev", "W", "G+2", "Bskip"];
let deadline = 0;
let stageShown = "";

/**
 * @param {Pick<State, "stage" | "title" | "paragraphs" | "holdings" | "buttons" | "more" | "sheet">} state
 * @param {number} skew the server's clock less ours, in seconds
 */
export function showSheet({ stage, title, paragraphs, holdings, buttons, more, sheet }, skew = 0) {
  const { headline = [title], podium = [], bracket = [], badges = [], notes = [], status } = sheet ?? {};
  if (stage !== stageShown) $("pages").scrollTop = 0;
  stageShown = stage;
  setClasses($("sheet"), {
    "with-drawings": Boolean(sheet),
    "with-chairs": Boolean(sheet?.seats),
    "with-sides": Boolean(sheet?.seats?.sides.length),
    "with-status": Boolean(status),
    "with-podium": podium.length > 0,
    "with-bracket": bracket.length > 0,
  });
  const faceUp = ["lobby", "result", "cup"].includes(stage);
  fill($("emblem"), faceUp, () => EMBLEM.map((name) => card(faceUp ? name : "back")));
  fill($("title"), headline, () =>
    headline.flatMap((text) => text.split("\n")).map((line) => el("span", "", line)),
  );
  showLobby(sheet ?? {});
  showPodium(podium, sheet?.caption ?? "");
  showBracket(bracket);
  showHoldings(holdings);
  for (const [id, texts] of Object.entries({ badges, notes, paragraphs })) {
    fill($(id), texts, () => texts.map((text) => el("p", "", text)));
  }
  $("status").hidden = !status;
  fill($("awaited"), status?.text, () => [status?.text]);
  deadline = status?.until ? status.until - skew : 0;
  tick();
  fill($("keys"), [buttons, more], () => [
    ...rows(buttons),
    more.flat().length > 0 && signKey("open/more", "⋯", "more"),
  ]);
  setClasses($("foot"), { idle: !buttons.length });
}

function tick() {
  const left = Math.max(0, Math.ceil(deadline - Date.now() / 1000));
  const [minutes, seconds] = [digits(Math.floor(left / 60)), digits(left % 60)];
  const text = left < 60 ? seconds : `${minutes}:${seconds.padStart(2, digits(0))}`;
  fill($("countdown"), deadline && text, () => [deadline > 0 && text]);
}

setInterval(() => deadline && tick(), 250);
