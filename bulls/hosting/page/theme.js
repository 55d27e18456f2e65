{
  // The theme comes from the address, else from the last choice, else from the system.
  const asked = new URLSearchParams(location.search).get("theme");
  let theme = asked && (/dark/i.test(asked) ? "dark" : "light");
  // Once a choice is stored it leaves the address, or Back would bring an older one.
  const choose = (chosen) => {
    const other = new URL(location);
    try {
      localStorage.bullsTheme = chosen;
      other.searchParams.delete("theme");
    } catch {
      other.searchParams.set("theme", chosen); // Storage is blocked.
    }
    history.replaceState(history.state, "", other); // That state holds the reader's place.
  };
  if (theme) choose(theme);
  try {
    theme ||= localStorage.bullsTheme;
  } catch {}
  const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.body.dataset.jpThemeLight = !dark;
  const href = `${course.themes}theme-${dark ? "dark" : "light"}.css`;
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

  const link = document.getElementById("switch-theme");
  link.textContent = dark ? "Light theme" : "Dark theme";
  link.onclick = (event) => {
    event.preventDefault();
    choose(dark ? "light" : "dark");
    course.reopen();
  };
}
