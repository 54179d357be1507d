// The page as `teeko serve` has it. The static site starts from standalone/ instead.
import("./explorer.js").then(({ startExplorer }) => startExplorer()).catch((error) => {
  const words = navigator.language.startsWith("it") ? "L’esploratore non è partito. Ricarica la pagina." : "The explorer could not start. Reload the page.";
  document.body.textContent = `${words} (${error})`;
});
