// What the API answers, as far as the page uses it.
type Side = "black" | "white";

interface Note { code: string; parameters?: string[]; because?: Cause }
interface Noted { note_codes?: Note[] }
interface Cause { code: string; error?: string; parameters?: string[]; input_line?: number; move?: number | null; option?: string; inLink?: boolean }

interface Value { result: "win" | "loss" | "draw"; plies: number | null; points?: number }
interface RankedMove extends Value { move: string; best: boolean; unlimited?: Value }
interface Figure { kind: string; cells: string[] }
interface Threat extends Figure { side: Side; move: string; points?: number }
interface Reason { kind: string; side: Side; line: string[]; threats?: Threat[]; figure?: Figure; points?: number; holding?: string[] }

/** A position, and how the game has ended there if it has. */
interface Outcome {
  position: string; to_move: Side;
  ending?: "figure" | "blocked" | "limit" | "forfeit"; winner?: Side | null; points_scored?: number; figure?: Figure;
}

interface Answer extends Value, Outcome {
  rules: string; chooser: Side; game_over: boolean; ends_match?: boolean;
  unlimited: Value; moves: RankedMove[]; line: string[]; threats: Threat[]; reasons?: Reason[]; refusal?: Cause;
}

interface FigureKind extends Figure { count: number; wins: boolean; points: number | null; holes: string[]; pictures: string[] }
interface Sides { files: number; ranks: number }
interface RulesInfo extends Sides {
  variant: string; rules: string; options: Record<string, string>; steps: string;
  has_centre: boolean; pieces: number; step_order: Side[]; quick: boolean;
  limit_plies: number | null; match_to: number | null; most_points: number; kinds: FigureKind[]; levels: string[];
}

interface BoardChoice { board: string; pieces_each: number }
interface Variant { name: string; options: Record<string, string> }
interface RuleOption { name: string; values: string; meaning: string; takes_others: boolean }
interface Catalogue { variants: Variant[]; forms: Variant[]; options: RuleOption[] }

interface Game { rules: string; positions: string[]; moves: string[] }
interface ReadGame extends Game { forfeit?: string; end?: Outcome; score?: number[]; to?: number; record?: string }

interface ReviewedMove extends Value {
  number: number; move: string; chooser: Side; mark: "best" | "slower" | "mistake";
  better?: Value & { move: string; reasons?: Reason[] }; reasons?: Reason[];
}
interface ReviewedGame extends Partial<Cause>, Noted {
  game: number; rules: string; black: string; white: string; position: string; start: Value;
  turning_point: number | null; moves: ReviewedMove[]; positions: string[]; forfeit?: string; end?: Outcome;
  result: string; recorded_result: string | null; score?: number[]; to?: number;
}
interface Review extends Noted {
  games: (ReviewedGame | (Cause & { game: number; moves?: undefined }))[];
  players: { name: string; critical_moves: number; critical_kept_share: number | null }[];
}

interface Puzzle { position: string; plies: number | null; line: string[] }
/** The strategy of a `winner`, or the repertoire `for` a side. */
interface Lesson extends Value {
  rules: string; winner?: Side; for?: Side; strategy?: Record<string, string>; tree?: { depth: number; entry: number; only?: boolean }[];
}
interface Advice { entry: string | null; answers: string[]; entries_after: Record<string, string> }
interface Criterion {
  result?: Value["result"] | "decided"; plies?: number; points?: number;
  equals?: number; at_least?: number; at_most?: number; more_than?: number; less_than?: number;
}
interface Evidence extends Partial<Value> {
  rules: string; holds: boolean | null; measure?: string; amount?: number; pieces?: number; position?: string; line?: string[];
  players?: string[]; criterion?: Criterion; command: string; prove?: string;
}
interface Claim { id: string; kind: string; statement: string; source: string; reading: string }
interface JudgedClaim extends Claim { verdict: string; answer?: string; evidence: Evidence[] }
interface Score { black: number; white: number; winner: Side | null }

interface Routes {
  query: Answer; rules: RulesInfo; variants: Catalogue; game: ReadGame; review: Review; score: Score; prove: Lesson;
  boards: { boards: BoardChoice[] }; repertoire: Lesson; strategy: Advice; move: { move: string }; puzzles: { puzzles: Puzzle[] };
  claims: { claims: JudgedClaim[] }; "claim-list": { claims: Claim[] };
}

interface Reply { ok: boolean; answer: any }
type Send = (route: string, parameters: Record<string, string>, body?: string, signal?: AbortSignal) => Promise<Reply>;

// What the page keeps. It is stored as JSON, so a change of form needs a new key in state.js.

/** A game and a place in it. In a match it has Black's and White's points before it, such as "12-7". */
interface Board extends Game {
  ply: number; score?: string; to?: string;
  /** The end of a game that was lost by a step. It applies while its position is among `positions`. */
  forfeited?: Outcome;
}

/** An edit `of` a position. */
interface Draft { rows: string[]; side: string; clock: number; of: string }
/** What the user has changed in the form, in the API's words. */
interface RulesForm {
  options: Record<string, string>; ticks: Record<string, boolean>; drawing: string; more: string;
  scored?: boolean; scores?: Record<string, number>;
}
interface PlayState {
  board: Board; seed: number; hinted: boolean;
  /** Between two people there is no level, and `you` is the side of the one who began the match as Black. */
  you: Side; level: string;
  /** The records of the match's earlier games. */
  earlier?: string;
  /** The ply at which the game was taken over. */
  first: number;
  /** Whether it was saved after its end. */
  saved?: boolean;
  ended: { winner: Side | null; score: Score | null } | null;
}
/** `move` is the one that was last tried or shown, and `points` what it wins, if that is worth saying. */
interface LearnState {
  board: Board; stage: "ask" | "wrong" | "tooFew" | "alsoWins" | "shown" | "won"; move: string; points?: number;
  /** Whose repertoire it is, in a drawn game. To hold the draw then counts as to win. */
  side?: Side;
}
interface PuzzleState { board: Board; plies: number | null; line: string[]; stage: "open" | "wrong" | "solved" | "shown"; tried: string }
interface ReviewState { rules: string; text: string; chosen: number; board: Board | null }

interface State {
  tab: string; explore: { board: Board }; draft: Draft | null; rulesForm: RulesForm | null;
  play: PlayState | null; learn: LearnState | null; puzzle: PuzzleState | null; review: ReviewState | null;
}

/** What is on show. `chosen` is the rules of the picker, and `info` those of this board. */
interface View extends Board { info: RulesInfo; chosen: RulesInfo; catalogue: Catalogue; answer: Answer; explored: boolean }

/** A tab. Only `render` is needed. One with no `activity` works on what is explored. */
interface Panel {
  render(view: View): void;
  /** Fetches what `render` needs. */
  prepare?(): Promise<void>;
  enter?(): Promise<void> | void;
  activity?(): { board: Board | null } | null;
  discard?(): void;
  /** For the status above the board, where `praise` comes first. */
  news?(view: View): string;
  praise?(view: View): string;
  /** Whether `enter` has work to do, which a failed request may have left undone. */
  awaitsTeeko?(view: View): boolean;
  /** A move to mark on the board in the place of the best one, or "" for none. */
  pointsOut?(view: View): string | undefined;
  /** A link of its own, in the place of one to the board in Explore, and what opens the `puzzle` of one. */
  link?(): Promise<string> | string | undefined;
  takeUp?(board: Board): Promise<void>;
  hidesValues?(view: View): boolean;
  showsThreats?(): boolean;
  showsDropValues?(): boolean;
  whyNoMove?(view: View): string;
  play?(move: string): Promise<void>;
  editor?: { rows(): string[]; text(): string; touch(row: number, column: number): void };
}

type Texts = Record<string, string>;
