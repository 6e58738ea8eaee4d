// A lesson's state machine. Only its events are stored, and replaying them restores the state.
import { lowerCase } from "../../../text/casing.ts";
import { printable } from "../../../text/text.ts";
import { cleanText } from "../../game/logic/letters.ts";
import type { GameSetup } from "../../game/logic/setup.ts";
import type { LessonEvent, LessonPlan, Pace, PupilMove } from "./journal.ts";
import {
  finishPlay,
  firstTryOf,
  lessonSetup,
  playMove,
  startPlay,
  type WordPlay,
} from "./word_play.ts";

export const MAX_PUPILS = 300;
/** In characters. */
export const MAX_NAME = 30;

/** Somebody who has joined. */
export interface LessonPupil {
  readonly number: number;
  name: string;
  /** A pupil who is `away` has handed the device to another, and the class does not wait. */
  presence: "here" | "away" | "removed";
  /** The number of accepted moves. Each move request quotes it, so a retry never counts twice. */
  moves: number;
  /**
   * Whether they joined late or left a word untouched, and have not moved since. Such a pupil may
   * not be at the device.
   */
  isIdle: boolean;
  /** The turn that they have reached, when playing at their own pace. */
  turn: number;
  /** Their attempt at each word, keyed by turn. */
  readonly plays: Map<number, WordPlay>;
}

/** `revealed`: the class has played a word together, and sees its answer. */
export type LessonPhase = "waiting" | "playing" | "revealed" | "ended";

/** Why an event is rejected. `stale` means that it does not fit the lesson's current state. */
export type EventRejection = "stale" | "closed" | "full" | "badName";

const PRESENCE_AFTER = { leave: "away", return: "here", remove: "removed" } as const;

function isInClass(pupil: LessonPupil | undefined): boolean {
  return pupil !== undefined && pupil.presence !== "removed";
}

function isName(name: string): boolean {
  return /[\p{L}\p{N}]/u.test(name) && printable(name) === name && [...name].length <= MAX_NAME;
}

/** Names that look alike have the same key. */
function nameKey(name: string): string {
  return lowerCase(name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, ""));
}

/** One class playing one list. Only {@link Lesson.apply} changes it, and the repair of a file. */
export class Lesson {
  readonly plan: LessonPlan;
  readonly setup: GameSetup;
  phase: LessonPhase = "waiting";
  pace: Pace = "own";
  isClosed = false;
  /** The word of each turn: first the whole list, and then the words of each replay. */
  readonly turns: number[] = [];
  /** The first turn of the latest pass, which is either the whole list or a replay. */
  firstTurn = 0;
  /** The turn that the class is on, when it plays together. */
  turn = 0;
  /** Whether this word began before anyone had joined, so that only the teacher reveals it. */
  awaitsTeacher = false;
  /** The time of the latest event. */
  changedAt: number;
  /** The command hash of the server that last hosted the lesson. */
  command: string;
  #startedAt = 0;
  #pausedAt: number | undefined;
  readonly #byNumber = new Map<number, LessonPupil>();
  readonly #byToken = new Map<string, LessonPupil>();

  constructor(plan: LessonPlan) {
    this.plan = plan;
    this.setup = lessonSetup(plan);
    this.changedAt = plan.time;
    this.command = plan.command;
  }

  get isPaused(): boolean {
    return this.#pausedAt !== undefined;
  }

  get isUnderWay(): boolean {
    return this.phase === "playing" || this.phase === "revealed";
  }

  /** In the order in which they joined, without those who were removed. */
  get pupils(): LessonPupil[] {
    return [...this.#byNumber.values()].filter(isInClass);
  }

  /** The pupils who have made no move. */
  get nonPlayers(): LessonPupil[] {
    return this.pupils.filter(({ moves }) => moves === 0);
  }

  /** The number that the next pupil to join will get. */
  get freeNumber(): number {
    return Math.max(0, ...this.#byNumber.keys()) + 1;
  }

  pupilWith(token: string): LessonPupil | undefined {
    return this.#byToken.get(token);
  }

  pupilNumbered(number: number): LessonPupil | undefined {
    return this.#byNumber.get(number);
  }

  /** The turn that a pupil is on. It is past the last once they have played every word. */
  turnOf(pupil: LessonPupil): number {
    return this.pace === "together" ? this.turn : Math.max(pupil.turn, this.firstTurn);
  }

  /** A pupil's progress on their current word. */
  playOf(pupil: LessonPupil): WordPlay {
    const turn = this.turnOf(pupil);
    return pupil.plays.get(turn) ?? startPlay(this.plan, this.turns[turn]);
  }

  /** Whether a pupil has finished all that there is to play for now. */
  isDone({ plays }: LessonPupil): boolean {
    const last = this.pace === "together" ? this.turn : this.turns.length - 1;
    return plays.get(last)?.result !== undefined;
  }

  rejectionOf(event: LessonEvent): EventRejection | undefined {
    if ("name" in event && !isName(cleanText(event.name))) return "badName";
    if (!this.#fitsState(event)) return "stale";
    if (event.kind === "join" && this.isClosed) return "closed";
    if (event.kind === "join" && this.pupils.length >= MAX_PUPILS) return "full";
  }

  /** Applies an event. Check it with {@link Lesson.rejectionOf} first. */
  apply(event: LessonEvent, time: number): void {
    this.changedAt = time;
    if ("pupil" in event) this.#applyToPupil(event, time);
    else this.#applyToClass(event, time);
    if (this.pace !== "together" || this.phase !== "playing" || this.awaitsTeacher) return;
    const present = this.pupils.filter(({ presence }) => presence === "here");
    const isHandOver = event.kind === "leave";
    if (!isHandOver && present.length > 0 && present.every((pupil) => this.isDone(pupil))) {
      this.#reveal(time);
    }
  }

  #fitsState(event: LessonEvent): boolean {
    if (event.kind === "join") {
      return !this.#byNumber.has(event.pupil) && !this.#byToken.has(event.token);
    }
    const pupil = "pupil" in event ? this.#byNumber.get(event.pupil) : undefined;
    const isThisTurn = "turn" in event && this.pace === "together" && event.turn === this.turn;
    switch (event.kind) {
      case "move":
        return pupil?.presence === "here" && this.#mayMove(pupil, event.turn, event.move);
      case "leave":
        return pupil?.presence === "here";
      case "return":
        return pupil?.presence === "away";
      case "rename":
      case "remove":
        return isInClass(pupil);
      case "merge":
        return isInClass(pupil) && isInClass(this.#byNumber.get(event.into)) &&
          event.pupil !== event.into;
      case "begin":
        return this.phase === "waiting";
      case "replay":
        return this.phase === "ended" && event.words.length > 0 &&
          event.words.every((word) => word < this.plan.entries.length);
      case "reveal":
      case "skip":
        return isThisTurn && this.phase === "playing";
      case "next":
        return isThisTurn && this.phase === "revealed";
      case "pause":
        return this.phase === "playing" && !this.isPaused;
      case "resume":
        return this.isPaused;
      case "end":
        return this.isUnderWay;
      case "close":
      case "admit":
      case "open":
      case "plan":
        return true;
    }
  }

  #mayMove(pupil: LessonPupil, turn: number, { type }: PupilMove): boolean {
    if (this.phase !== "playing" || this.isPaused) return false;
    if (turn !== this.turnOf(pupil) || turn >= this.turns.length) return false;
    const isOver = pupil.plays.get(turn)?.result !== undefined;
    return type === "next" ? isOver && this.pace === "own" : !isOver;
  }

  #applyToPupil(event: Extract<LessonEvent, { pupil: number }>, time: number): void {
    if (event.kind === "join") return this.#join(event.pupil, event.token, event.name);
    const pupil = this.#byNumber.get(event.pupil)!;
    if (event.kind === "move") this.#move(pupil, event.turn, event.move, time);
    else if (event.kind === "rename") pupil.name = this.#uniqueName(event.name, pupil);
    else if (event.kind === "merge") this.#merge(pupil, this.#byNumber.get(event.into)!);
    else pupil.presence = PRESENCE_AFTER[event.kind];
  }

  #applyToClass(event: Exclude<LessonEvent, { pupil: number }>, time: number): void {
    switch (event.kind) {
      case "begin":
        this.#startPass(event.pace, [...this.plan.entries.keys()], time);
        this.awaitsTeacher = event.early === true;
        return;
      case "replay":
        return this.#startPass(event.pace, event.words, time);
      case "reveal":
        return this.#reveal(time);
      case "skip":
        for (const { plays } of this.pupils) plays.delete(this.turn);
        return this.#startTurn(this.turn + 1, time);
      case "next":
        return this.#startTurn(this.turn + 1, time);
      case "end":
        return this.#enter("ended");
      case "pause":
        this.#pausedAt = time;
        return;
      case "resume":
        this.#startedAt += time - this.#pausedAt!;
        return this.#enter("playing");
      case "close":
      case "admit":
        this.isClosed = event.kind === "close";
        return;
      case "open":
        this.command = event.command;
    }
  }

  #join(number: number, token: string, typed: string): void {
    const name = this.#uniqueName(typed);
    const pupil: LessonPupil = {
      number,
      name,
      presence: "here",
      moves: 0,
      isIdle: this.phase === "playing",
      turn: 0,
      plays: new Map(),
    };
    this.#byNumber.set(number, pupil);
    this.#byToken.set(token, pupil);
  }

  /** The name, with a number after it if another pupil has it. */
  #uniqueName(typed: string, owner?: LessonPupil): string {
    const taken = new Set(
      this.pupils.filter((pupil) => pupil !== owner).map(({ name }) => nameKey(name)),
    );
    let name = cleanText(typed);
    for (let number = 2; taken.has(nameKey(name)); number++) name = `${cleanText(typed)} ${number}`;
    return name;
  }

  #move(pupil: LessonPupil, turn: number, move: PupilMove, time: number): void {
    pupil.moves++;
    pupil.isIdle = false;
    if (move.type === "next") {
      pupil.turn = turn + 1;
      return;
    }
    const elapsed = this.pace === "together" ? time - this.#startedAt : undefined;
    const play = playMove(this.playOf(pupil), move, this.setup, elapsed);
    pupil.plays.set(turn, { ...play, endedAt: play.result && time });
  }

  /** Gives `kept` the plays and the devices of `other`, who is the same person. */
  #merge(other: LessonPupil, kept: LessonPupil): void {
    for (const [turn, play] of other.plays) {
      kept.plays.set(turn, firstTryOf(kept.plays.get(turn) ?? play, play));
    }
    kept.moves += other.moves;
    kept.turn = Math.max(kept.turn, other.turn);
    kept.isIdle &&= other.isIdle;
    if (other.presence === "here") kept.presence = "here";
    other.presence = "removed";
    for (const [token, pupil] of this.#byToken) if (pupil === other) this.#byToken.set(token, kept);
  }

  #enter(phase: LessonPhase): void {
    this.phase = phase;
    this.#pausedAt = undefined;
  }

  #startPass(pace: Pace, words: readonly number[], time: number): void {
    this.pace = pace;
    this.firstTurn = this.turns.length;
    this.turns.push(...words);
    this.#startTurn(this.firstTurn, time);
  }

  #startTurn(turn: number, time: number): void {
    if (turn === this.turns.length) return this.#enter("ended");
    this.turn = turn;
    this.awaitsTeacher = false;
    this.#startedAt = time;
    this.#enter("playing");
  }

  /** Reveals the answer. Present pupils who have not solved the word miss it, unless idle. */
  #reveal(time: number): void {
    for (const pupil of this.pupils) {
      const play = this.playOf(pupil);
      if (play.result || pupil.presence !== "here" || pupil.isIdle) continue;
      pupil.isIdle = !pupil.plays.has(this.turn);
      pupil.plays.set(this.turn, { ...finishPlay(play), endedAt: time });
    }
    this.#enter("revealed");
  }
}
