// Plays the game's sound through the browser's own mixer, from the first gesture on.

import { notify } from "./cover.js";
import { nameOf } from "./files.js";
import { GESTURES } from "./screen.js";

/** @import { Files } from "./files.js" */
/** @import { Packs } from "./packs.js" */

/** The steepest ratio that a compressor takes, which makes it a limiter. */
const RATIO = 20;
/** A compressor raises its output by this share of what it takes off a full-scale signal. */
const MAKE_UP = 0.6;
/** A voice that makes way for another fades over this many seconds, so that it does not click. */
const CUT_SECONDS = 0.01;

/** @typedef {{ source: AudioBufferSourceNode, gain: GainNode }} Voice */

/** @param {number} decibels */
function amplitudeOf(decibels) {
  return 10 ** (decibels / 20);
}

/**
 * Connects a limiter to `output`, and returns its input.
 * @param {number} ceiling The loudest sample, where 1 is full scale.
 * @param {AudioNode} output
 */
function limiter(ceiling, output) {
  const threshold = 20 * Math.log10(ceiling);
  const compressor = new DynamicsCompressorNode(output.context, { threshold, knee: 0, ratio: RATIO, attack: 0, release: 0.1 });
  const withoutMakeUp = new GainNode(output.context, { gain: amplitudeOf(threshold * (1 - 1 / RATIO) * MAKE_UP) });
  compressor.connect(withoutMakeUp).connect(output);
  return compressor;
}

/**
 * @param {Voice} voice
 * @param {number} seconds
 */
function fadeOut({ source, gain }, seconds) {
  const now = source.context.currentTime;
  gain.gain.setTargetAtTime(0, now, seconds / 5);
  source.stop(now + seconds);
}

export class Mixer {
  /** @type {{ maxVoices: number, effectsCeiling: number, ceiling: number, musicFade: number } | undefined} */
  #mix;
  /** @type {{ context: AudioContext, music: GainNode, effects: GainNode } | undefined} */
  #tracks;
  /**
   * The effects that have been asked for, each with the stamp that its file had, and its latest starts.
   * @type {Map<string, { stamp: number | undefined, sound: Promise<AudioBuffer | undefined>, voices: Voice[] }>}
   */
  #effects = new Map();
  /**
   * Once its file is there, the music `awaitsLoop`, and starts when the game has said what repeats.
   * @type {{ path: string | undefined, awaitsLoop?: boolean, voice?: Voice }}
   */
  #music = { path: undefined };
  #isStopped = false;
  #hasWarned = false;
  #files;
  #packs;

  /**
   * @param {Files} files
   * @param {Packs} packs
   */
  constructor(files, packs) {
    this.#files = files;
    this.#packs = packs;
    for (const gesture of GESTURES) addEventListener(gesture, () => this.#wake(), { capture: true });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) void this.#tracks?.context.suspend();
      else this.#wake();
    });
  }

  /**
   * @param {number} maxVoices
   * @param {number} effectsCeiling
   * @param {number} ceiling
   * @param {number} musicFade In seconds.
   */
  configure(maxVoices, effectsCeiling, ceiling, musicFade) {
    this.#mix = { maxVoices, effectsCeiling, ceiling, musicFade };
    this.#wake();
  }

  /** Ends all sound for good. */
  stop() {
    this.#isStopped = true;
    void this.#tracks?.context.suspend();
  }

  /**
   * @param {number} music In decibels.
   * @param {number} effects
   */
  setGains(music, effects) {
    if (!this.#tracks) return;
    this.#tracks.music.gain.value = amplitudeOf(music);
    this.#tracks.effects.gain.value = amplitudeOf(effects);
  }

  /**
   * Keeps this music playing. Returns whether it waits for a call of `startMusic`.
   * @param {string | undefined} path
   */
  playMusic(path) {
    if (path === this.#music.path) return this.#music.awaitsLoop === true && this.#tracks !== undefined;
    if (this.#music.voice) fadeOut(this.#music.voice, this.#mix?.musicFade ?? 0);
    const music = { path, awaitsLoop: false };
    this.#music = music;
    if (path !== undefined) void this.#packs.fetchNow([path]).then(() => (music.awaitsLoop = true));
    return false;
  }

  /**
   * Starts the music that waits, with the seconds of it that repeat.
   * @param {number} loopStart
   * @param {number} end It is infinite for the music's own end.
   */
  async startMusic(loopStart, end) {
    const music = this.#music;
    music.awaitsLoop = false;
    if (music.path === undefined || !this.#tracks) return;
    const buffer = await this.#decode(music.path);
    if (!buffer || music !== this.#music) return;
    const loopEnd = Math.min(end, buffer.duration);
    music.voice = this.#start({ buffer, loop: true, loopStart, loopEnd }, 1, this.#tracks.music);
  }

  /**
   * An effect that has not been fetched is left out, as it would come too late.
   * @param {string} path
   * @param {number} decibels
   * @param {number} pan
   */
  async play(path, decibels, pan) {
    if (this.#tracks?.context.state !== "running" || !this.#mix || this.#packs.isAwaited(path)) return;
    const stamp = this.#files.stamp(path);
    let effect = this.#effects.get(path);
    if (!effect || effect.stamp !== stamp) {
      effect = { stamp, sound: this.#decode(path), voices: [] };
      this.#effects.set(path, effect);
    }
    const buffer = await effect.sound;
    if (!buffer) return;
    const panner = new StereoPannerNode(this.#tracks.context, { pan });
    panner.connect(this.#tracks.effects);
    // A panner takes 3 dB off one channel in the middle, and the desktop's mixer does not.
    const gain = amplitudeOf(decibels) * (buffer.numberOfChannels === 1 ? Math.SQRT2 : 1);
    effect.voices.push(this.#start({ buffer }, gain, panner));
    for (const oldest of effect.voices.splice(0, effect.voices.length - this.#mix.maxVoices)) fadeOut(oldest, CUT_SECONDS);
  }

  #wake() {
    if (!this.#mix || this.#isStopped || navigator.userActivation?.hasBeenActive === false) return;
    if (!this.#tracks) {
      const context = new AudioContext();
      const whole = limiter(this.#mix.ceiling, context.destination);
      this.#tracks = { context, music: new GainNode(context, { gain: 0 }), effects: new GainNode(context, { gain: 0 }) };
      this.#tracks.music.connect(whole);
      this.#tracks.effects.connect(limiter(this.#mix.effectsCeiling, whole));
    }
    // With no sound device it stays silent, and the next gesture tries again.
    if (!document.hidden) this.#tracks.context.resume().catch(() => {});
  }

  /** @param {string} path */
  async #decode(path) {
    try {
      // Decoding takes the buffer away, so it gets a copy.
      return await this.#tracks?.context.decodeAudioData(new Uint8Array(this.#files.read(path) ?? []).buffer);
    } catch (error) {
      console.warn(`${nameOf(path)} cannot be played: ${error}`);
      if (!this.#hasWarned) notify("Some sound cannot be played. This browser may be unable to decode Ogg Vorbis.");
      this.#hasWarned = true;
      return undefined;
    }
  }

  /**
   * @param {AudioBufferSourceOptions} sound
   * @param {number} amplitude
   * @param {AudioNode} output
   * @returns {Voice}
   */
  #start(sound, amplitude, output) {
    const source = new AudioBufferSourceNode(output.context, sound);
    const gain = new GainNode(output.context, { gain: amplitude });
    source.connect(gain).connect(output);
    source.start();
    return { source, gain };
  }
}
