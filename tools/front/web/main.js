// The page as `teeko serve` has it. The static site starts from standalone/ instead.
import { startExplorer } from "./explorer.js";

startExplorer();
