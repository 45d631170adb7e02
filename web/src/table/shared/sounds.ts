import { sound } from "../../settings";

/** Each note is its start in seconds, its pitch in hertz, and its length in seconds. */
export type Tune = readonly (readonly [start: number, pitch: number, length: number])[];

export const CARD: Tune = [[0, 520, 0.04]];
export const KNOCK: Tune = [
  [0, 170, 0.06],
  [0.11, 170, 0.06],
];
export const CHIPS: Tune = [
  [0, 2100, 0.03],
  [0.05, 2500, 0.03],
];
export const WIN: Tune = [
  [0, 523, 0.25],
  [0.1, 659, 0.25],
  [0.2, 784, 0.45],
];

let audio: AudioContext | undefined;

function unlock(): void {
  if (!sound.peek()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

// iOS starts sound only inside a tap, and stops it again for a call or a locked screen.
for (const tap of ["click", "keydown", "touchend"]) addEventListener(tap, unlock, true);
if (navigator.userActivation?.hasBeenActive) unlock();

/** Sounds are made on the spot, so there is nothing to download. */
export function playTune(tune: Tune, volume = 0.06): void {
  // What is queued while it is locked would later play all at once.
  if (!sound.peek() || audio?.state !== "running") return;
  for (const [start, frequency, length] of tune) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fading = new GainNode(audio);
    fading.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(fading).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
