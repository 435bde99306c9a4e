/** mmpp.media.phrase.PhrasePlayer. */
import { notNull } from "../../java/lang/check.ts";
import { JavaObject } from "../../java/lang/object.ts";
import { perPhone } from "../../kernel/phone.ts";
import { PhraseTrack, tracks } from "./phrase-track.ts";

const TRACKS = 4;

export const phrasePlayer = perPhone(() => new PhrasePlayer());

/** Hands out the tracks on which phrases play at once. */
export class PhrasePlayer extends JavaObject {
  /** The phone's one player. */
  static getPlayer(): PhrasePlayer {
    return phrasePlayer();
  }

  /** Tells a track's listener of an event, as the phone does. */
  static handleEvent(track: number, event: number): void {
    tracks().get(track)?._tell(event);
  }

  /** The number of tracks, free or not. */
  getTrackCount(): number {
    return TRACKS;
  }

  /** A free track, or null if there is none. */
  getTrack(): PhraseTrack | null {
    let number = 0;
    while (tracks().has(number)) number++;
    if (number >= TRACKS) return null;
    const track = new PhraseTrack(number);
    tracks().set(number, track);
    return track;
  }

  /** Stops a track, frees its slaves, and takes it back. */
  closeTrack(track: PhraseTrack): void {
    notNull(track, "track").removePhraseData();
    for (const other of tracks().values()) if (other.getMaster() === track) other.setMaster(null);
    if (tracks().get(track.getNumber()) === track) tracks().delete(track.getNumber());
  }

  /** Stops every track, and takes them all back. */
  closePlayer(): void {
    this.kill();
    tracks().clear();
  }

  /** Stops every track, and drops its phrase. */
  kill(): void {
    for (const track of tracks().values()) track.removePhraseData();
  }

  /** Pauses every track. */
  pause(): void {
    for (const track of tracks().values()) track.pause();
  }

  /** Resumes every track. */
  resume(): void {
    for (const track of tracks().values()) track.resume();
  }
}
