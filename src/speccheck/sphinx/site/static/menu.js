// furo opens its menus with labels of hidden checkboxes, which the keyboard cannot reach.
addEventListener("DOMContentLoaded", () => {
  for (const label of document.querySelectorAll("label.nav-overlay-icon, label.toc-overlay-icon")) {
    const box = label.control;
    const tell = () => label.setAttribute("aria-expanded", box.checked);
    label.setAttribute("aria-label", box.getAttribute("aria-label") ?? label.textContent.trim());
    Object.assign(label, { tabIndex: 0, role: "button" });
    box.tabIndex = -1;
    box.addEventListener("change", tell);
    tell();
    label.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      box.click();
    });
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !box.checked) return;
      box.click();
      label.focus();
    });
  }
});
