// Two things that HTML cannot do alone: unfold what a link points into, and let the keyboard reach what scrolls.
(() => {
  const reveal = () => {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    let folded = target?.closest("details:not([open])");
    if (!folded) return;
    for (; folded; folded = folded.closest("details:not([open])")) folded.open = true;
    target.scrollIntoView();
  };
  const focusable = () => {
    for (const element of document.querySelectorAll("pre, .table-wrapper")) {
      if (element.scrollWidth > element.clientWidth) element.tabIndex = 0;
    }
  };
  addEventListener("hashchange", reveal);
  addEventListener("DOMContentLoaded", reveal);
  addEventListener("load", focusable);
  addEventListener("resize", focusable);
  addEventListener("toggle", focusable, true);
})();
