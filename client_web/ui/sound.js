// The sounds, made with Web Audio so that there is nothing to fetch.

import { store, stored } from "../core/storage.js";

/** Each is a list of notes: [delay in seconds, pitch in hertz, how long it rings]. */
const SOUNDS = {
  strike: [[0, 880, 0.16]],
  combo: [
    [0, 880, 0.2],
    [0.07, 1109, 0.2],
    [0.14, 1319, 0.45],
  ],
  miss: [[0, 147, 0.22]],
  countdown: [[0, 440, 0.2]],
  start: [[0, 880, 0.7]],
  finish: [
    [0, 523, 0.4],
    [0.12, 659, 0.4],
    [0.24, 784, 0.4],
    [0.4, 1047, 1],
  ],
};

/** A struck bar's overtones are out of tune with it, which is what makes it sound like metal. */
const OVERTONES = [
  [1, 0.12],
  [2.76, 0.04],
  [5.4, 0.015],
];

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => stored().muted === true;
export const toggleMute = () => store({ muted: !isMuted() });

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // Before the first tap a browser holds sounds back, and would play them all at once later.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  for (const [delay, pitch, ring] of SOUNDS[name]) {
    for (const [ratio, loudness] of OVERTONES) {
      const at = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { frequency: pitch * ratio });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.0001, at + ring);
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(at + ring);
    }
  }
}
