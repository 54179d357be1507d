// The bar at the foot of the page, for errors and notices.
import { element, say } from "./dom.js";

export function listenToNotices() {
  const close = () => { for (const id of ["error", "notice"]) say(id, ""); };
  element("notices-close").addEventListener("click", close);
  addEventListener("keydown", ({ key }) => { if (key === "Escape") close(); });
  // Whatever sticks to the foot, and whatever gets the focus, must stay clear of the bars there.
  for (const id of ["notices", "rules-actions"]) {
    new ResizeObserver(() => document.documentElement.style.setProperty(`--${id}-height`, `${element(id).offsetHeight}px`))
      .observe(element(id));
  }
}
