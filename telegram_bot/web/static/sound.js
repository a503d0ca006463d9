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

/** @type {AudioContext | null} */
let audio = null;

export const soundIsOn = () => audio !== null;

export function toggleSound() {
  audio?.close();
  audio = audio ? null : new AudioContext();
  sound("turn");
}

/** @param {string} tune @param {number} delay in milliseconds */
export function sound(tune, delay = 0) {
  if (!audio) return;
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
