// What scripts/site adds to this folder.
declare module "*/teeko.js" {
  export default function (settings: { wasmBinary: ArrayBuffer }): Promise<{
    _teeko_answer(request: number, host: number): number;
    addFunction(host: (message: number) => number, signature: string): number;
    stringToNewUTF8(text: string): number;
    UTF8ToString(text: number): string;
  }>;
}
declare module "*/pyodide/pyodide.js" {
  export function loadPyodide(options: object): Promise<{
    FS: { mkdir(path: string): void; writeFile(path: string, content: string | Uint8Array): void };
    runPython(code: string): any;
  }>;
}
declare module "*/pyodide/pyodide.asm.js" { export default function (settings: any): Promise<any>; }

interface Asked { route: string; parameters: Record<string, string>; body?: string }

/** From tools/front/browser: how far a job is, a `line` for the course program, the `position` that the next are about, or that it must start afresh. */
interface HostMessage { status?: Note; position?: string; line?: string; seconds?: number; close?: true }

/** What came of a line for the course program. It is empty if the time ran out. */
interface Exchange { line?: string; seconds?: number; crashed?: string }

/** `earlier` has what came of the first lines, in the workers before this one. */
interface GradeJob { parameters: Record<string, string>; program: ArrayBuffer; earlier: Exchange[] }
interface GradeNews { status?: Note; position?: string; waitsSeconds?: number; exchange?: Exchange; reply?: Reply }
/** There is no `status` while Python starts. A program that is stopped as it loads has no `position`. */
interface GradeWatcher { status(status?: Note): void; stopped(position?: string): void }

interface Miss { position: string; played?: string | null; best_moves?: string[]; task?: "win" | "save"; plies?: number; fault: string | null; cause?: string }
interface GradeReport {
  rules: string; bot: string; verdict: string; notes: string[]; text: string;
  exam: { right: number; asked: number }; failures: Miss[]; incidents: Miss[];
}
interface Routes { "grade-settings": { variant: string; questions: number; games: number; timeout: number } }
