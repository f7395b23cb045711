/** A line of a stream file. It needs a time and some text. */
export interface Document {
  id?: string;
  time: string | Date;
  title?: string;
  text?: string;
  sentences?: string[];
  source?: string;
  url?: string;
}

export interface Options {
  /** What the event is about. */
  queries: string[];
  /** A shipped model's name, or the text of a model file. The default is `facts`. */
  model?: string;
  candidates?: "first-ten" | "titles";
  /** From -5 for fewer updates to 5 for more. */
  eagerness?: number;
}

export type Status = "unconfirmed" | "reported" | "confirmed" | "disputed";
export type How = "updated" | "corrected" | "denied" | "ended";

/** A sentence in its source's own words. Times are in ISO 8601. */
export interface Sentence {
  time: string;
  doc: string;
  position: number;
  text: string;
  source: string | null;
  url: string | null;
}

/** A line of `tidings run`. Its `time` is that of its delivery. */
export interface Update extends Sentence {
  published: string;
  status: Status | null;
  /** The update that this one supersedes, counting from 0. */
  supersedes: number | null;
  revises?: { doc: string; position: number; how: How };
}

export interface Toll extends Sentence {
  count: number;
  hedge: "stated" | "at-least" | "about" | "feared";
  status: Status;
  sources: number;
  rivals: { count: number; sources: number }[];
}

/** What `tidings brief --format json` prints. */
export interface Brief {
  at: string;
  tolls: Record<"dead" | "injured" | "missing", Toll | null>;
  standing: (Sentence & { topic: string; status: Status; sources: number })[];
  replaced: (Sentence & { how: How; by: Sentence })[];
}

/** Follows one event. Bad input throws an `Error` that names the cause. */
export class Updater {
  constructor(options: Options);
  /** Reads the next document, in time order, and returns the updates that it brings. */
  push(document: Document): Update[];
  /** Decides whatever is still waiting. More documents may follow. */
  finish(): Update[];
  /** What is known now. */
  brief(): Brief;
  /** Gives back its memory at once. */
  free(): void;
}

/** What `tidings score` prints. The last five need judgments. */
export interface Scores {
  updates: number;
  expected_precision: number;
  expected_recall: number;
  incremental_precision: number;
  incremental_recall: number;
  cumulative_precision: number;
  cumulative_recall: number;
  recall_auc: number;
  f1: number;
  expected_gain?: number;
  normalised_latency_gain?: number;
  comprehensiveness?: number;
  latency_comprehensiveness?: number;
  h?: number;
}

/** Measures updates, in the order delivered. `judgments` is the parsed JSON of a file of judgments. */
export function score(
  updates: { time: string | Date; text: string; doc?: string; position?: number }[],
  event: { target: string; onset: string | Date; end?: string | Date; judgments?: unknown },
): Scores;
