// What the API answers, as far as the page uses it.
type Side = "black" | "white";

interface Value { result: "win" | "loss" | "draw"; plies: number | null; points?: number }
interface RankedMove extends Value { move: string; best: boolean; unlimited?: Value }

interface Answer extends Value {
  rules: string; position: string; to_move: Side; chooser: Side; game_over: boolean;
  ending?: "figure" | "blocked" | "limit"; figure?: { kind: string; cells: string[] };
  unlimited: Value; moves: RankedMove[]; line: string[];
}

interface FigureKind { kind: string; count: number; wins: boolean; points: number | null; cells: string[]; holes: string[] }
interface RulesInfo {
  variant: string; rules: string; summary: string; options: Record<string, string>; board: number;
  limit_plies: number | null; match_to: number | null; kinds: FigureKind[]; levels: string[];
}

interface Variant { name: string; about: string }
interface RuleOption { name: string; values: string; meaning: string; takes_others: boolean }
interface Catalogue { variants: Variant[]; forms: Variant[]; options: RuleOption[] }

interface Game { rules: string; positions: string[]; moves: string[] }

interface ReviewedMove extends Value {
  number: number; move: string; chooser: Side; mark: "best" | "slower" | "mistake";
  better?: Value & { move: string };
}
interface ReviewedGame {
  game: number; rules: string; black: string; white: string; position: string; start: Value;
  turning_point: number | null; moves: ReviewedMove[]; forfeit?: string; error?: string;
}
interface Review {
  games: (ReviewedGame | { game: number; error: string; moves?: undefined })[];
  players: { name: string; moves: number; kept_share: number }[];
}

interface Puzzle { position: string; task: string; solution: string; line: string[] }
interface Evidence { rules: string; holds: boolean | null; finding: string; claimed?: string; position?: string; line?: string[] }
interface Claim { statement: string; source: string; reading: string; verdict: string; answer?: string;
  evidence: Evidence[] }
interface Score { black: number; white: number; winner: Side | null }

interface Routes {
  query: Answer; rules: RulesInfo; variants: Catalogue; game: Game; review: Review; score: Score;
  move: { move: string; position: string }; puzzles: { puzzles: Puzzle[] }; claims: { claims: Claim[] };
}

/** What is on the board: a game, the place in it, and the answer for that place. */
interface View extends Game { ply: number; info: RulesInfo; answer: Answer }

/** A tab. Only `render` is needed; the rest change how the board behaves while the tab is open. */
interface Panel {
  render(view: View): void;
  enter?(): Promise<void> | void;
  afterMove?(view: View): Promise<void> | void;
  hidesValues?(view: View): boolean;
  editor?: { rows(): string[]; touch(row: number, column: number): void };
}
