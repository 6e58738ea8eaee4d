// `gallows play --server --class`.
import { EXIT } from "../../../cli/command.ts";
import { freshSeed, sha256 } from "../../../platform/crypto.ts";
import { countDescriptors } from "../../../platform/net/descriptors.ts";
import { type Address, networkAddresses } from "../../../platform/net/http_listener.ts";
import { catchInterrupts } from "../../../platform/process/interrupt.ts";
import { stderr, stdout, warn } from "../../../platform/terminal/terminal.ts";
import { aborted } from "../../../platform/waiting.ts";
import { makeKey } from "../../../site/access.ts";
import { addressesOf } from "../../../site/addresses.ts";
import { serveRoutes } from "../../../site/http.ts";
import { describeInvitation } from "../../../site/invitation.ts";
import { printable } from "../../../text/text.ts";
import type { LessonPlan, Pace } from "../logic/journal.ts";
import { MAX_PUPILS } from "../logic/lesson.ts";
import { type LessonRequest, planLesson } from "../logic/planning.ts";
import type { LessonListing } from "../logic/views.ts";
import { lessonRoutes } from "../routes.ts";
import { Classroom } from "../server/classroom.ts";
import { LessonFolder, type SavedKey, type StoredLesson } from "../store.ts";
import { LESSON_TEXTS } from "../texts/languages.ts";

/** A lesson that has been idle for longer than this is not resumed. */
const RESUME_MS = 12 * 60 * 60 * 1000;
/** A device has one connection for its moves and one for its live feed. */
const CONNECTIONS_PER_PUPIL = 2;

async function shortHash(text: string): Promise<string> {
  return (await sha256(new TextEncoder().encode(text))).slice(0, 16);
}

/** A hash of the list and the options, by which a restarted server recognises its lesson. */
async function commandHashOf(request: LessonRequest): Promise<string> {
  const { list, language, picture, settings, seed } = request;
  const entries = list.entries.map(({ text, clue, topic }) => [text, clue, topic]);
  return await shortHash(JSON.stringify([entries, language, picture, settings, seed?.toString()]));
}

/** The most recently used lesson, unless it has been idle too long to resume. */
function recentLesson(
  folder: LessonFolder,
  listings: readonly LessonListing[],
  time: number,
): StoredLesson | undefined {
  const last = folder.lastUsed(listings);
  const stored = last && folder.load(last.id);
  return stored && time - stored.lesson.changedAt < RESUME_MS ? stored : undefined;
}

/** A restart keeps the teacher's key, even before anything has happened in the lesson. */
function chooseKey(saved: SavedKey | undefined, plan: LessonPlan, isResumed: boolean): string {
  const isRestart = saved?.command === plan.command && plan.time - saved.time < RESUME_MS;
  if (saved && (isResumed || isRestart)) return saved.key;
  return makeKey();
}

/**
 * Hosts lessons until the program is interrupted, and returns the exit code. `request.settings` are
 * those that the browser game would start with, and `request.seed` is set only by `--seed`.
 */
export async function playInClass(
  request: LessonRequest,
  address: Address,
  { results, pace }: { results: string; pace?: Pace },
): Promise<number> {
  const { language } = request;
  const texts = LESSON_TEXTS[language];
  const context = {
    time: Date.now(),
    command: await commandHashOf(request),
    freshSeed: freshSeed(),
  };
  const plan = planLesson(request, context);
  const folder = await LessonFolder.claim(results, warn);
  const listings = folder.list();
  const recent = recentLesson(folder, listings, plan.time);
  const resumed = recent?.lesson.command === plan.command ? recent : undefined;
  const abandonsLesson = !resumed && recent?.lesson.isUnderWay && recent.lesson.pupils.length > 0;
  const key = chooseKey(folder.loadKey(), plan, resumed !== undefined);
  // It outlasts a restart as the teacher's key does, but does not reveal that key.
  const projectorKey = await shortHash(key);
  const pupilCapacity = countDescriptors().connections / CONNECTIONS_PER_PUPIL;
  if (pupilCapacity < MAX_PUPILS) warn(texts.fewFiles(Math.max(0, Math.floor(pupilCapacity))));

  const interrupted = aborted(catchInterrupts());
  const log = (line: string): void => stderr.print(line);
  const first = resumed ?? folder.create(plan);
  const room = new Classroom({ folder, listings, first, pace, projectorKey });
  const port = serveRoutes(lessonRoutes(room, key, language, log), address, log);
  folder.saveKey(key, plan.command);
  const addresses = addressesOf(address.host, port, networkAddresses());
  room.where = { address: `http://${addresses.best}`, obstacle: addresses.obstacle };

  const howToStop = [
    ...resumed ? [texts.resumed(resumed.lesson.pupils.length)] : [],
    ...abandonsLesson ? [texts.notResumed] : [],
    texts.teachersPage(`http://${addresses.own}/teacher#key=${key}`),
    texts.storedIn(printable(folder.path)),
  ].join("\n");
  stdout.write(`${describeInvitation(addresses, language, stdout.hasColour, howToStop)}\n`);
  await interrupted;
  return EXIT.ok;
}
