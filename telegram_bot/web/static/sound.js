// Short plucked notes, made on the spot. There is silence until the player asks for sound.

/** In hertz. @type {Record<string, number[]>} */
const TUNES = {
  card: [294],
  draw: [196],
  turn: [440, 587],
  uno: [587, 740, 880],
  penalty: [311, 233, 175],
  won: [294, 370, 440, 587, 740],
};

const SETTING = "sound";
/** @type {AudioContext | null} */
let audio = null;
let isOn = false;
try {
  isOn = localStorage.getItem(SETTING) === "on";
} catch {
  // A framed page may be denied its storage.
}

export const soundIsOn = () => isOn;

export function toggleSound() {
  isOn = !isOn;
  try {
    localStorage.setItem(SETTING, isOn ? "on" : "off");
  } catch {
    // The choice then lasts until the page is closed.
  }
  wake();
  sound("turn");
}

/** A browser starts audio only during a gesture, and a phone suspends it in the background. */
function wake() {
  if (!isOn) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

addEventListener("click", wake, true);

/** @param {string} tune @param {number} delay in milliseconds */
export function sound(tune, delay = 0) {
  if (!isOn || !audio) return;
  for (const [i, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + delay / 1000 + i * 0.09;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.35);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.35);
  }
}
