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

export function toggleMute() {
  store({ muted: !isMuted() });
  startAudio();
}

/** Safari's audio is "interrupted" by a call or a locked screen, and other browsers' is "suspended". */
function startAudio() {
  if (isMuted()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Safari starts audio only during a tap, and most sounds come later, with the server's answer. */
export function startAudioOnTaps() {
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, startAudio, { capture: true });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (isMuted() || !audio) return;
  // Audio that is stopped would hold the sound back, and play it with all the others at the next tap.
  if (audio.state !== "running") return startAudio();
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
