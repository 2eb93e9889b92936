// The page is dark or light as the system is, until its button is pressed.
const theme = {
  system: matchMedia("(prefers-color-scheme: light)"),
  onChange: () => {},
  get isLight() { return document.documentElement.dataset.theme === "light"; },
  set(isLight) {
    document.documentElement.dataset.theme = isLight ? "light" : "dark";
    this.onChange();
  },
};
theme.set(theme.system.matches);
theme.system.addEventListener("change", () => theme.set(theme.system.matches));
document.getElementById("theme").addEventListener("click", () => theme.set(!theme.isLight));
