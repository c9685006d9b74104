import { useSettings } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Home } from "./home/home.tsx";
import { ImportPage } from "./pages/import.tsx";
import { LobbyPage } from "./pages/lobby.tsx";
import { Missing } from "./pages/missing.tsx";
import { ReplayPage } from "./pages/replay.tsx";
import { TablePage } from "./pages/table.tsx";
import { Bar } from "./parts/bar.tsx";
import { lazy } from "./parts/lazy.tsx";
import { type Route, useRoute } from "./router.ts";
import { SiteContext } from "./site.ts";
import { siteWords } from "./words/index.ts";

const RulesPage = lazy(async () => (await import("./rules/rules.tsx")).RulesPage);

function pageFor(route: Route): VNode {
  switch (route.page) {
    case "home":
      return <Home />;
    case "table":
      return <TablePage key={route.id} id={route.id} />;
    case "replay":
      return <ReplayPage key={route.id} id={route.id} />;
    case "rules":
      return <RulesPage />;
    case "lobby":
      return <LobbyPage />;
    case "import":
      return <ImportPage />;
    case "missing":
      return <Missing />;
  }
}

export function App(): VNode | null {
  const route = useRoute();
  const look = useSettings({});
  const main = useRef<HTMLElement>(null);
  const { lang = "en", theme } = look?.settings ?? {};

  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [lang, theme]);

  // The link that led here is gone, so a screen reader starts again from the top of the new page.
  const shownPage = useRef(route.page);
  useEffect(() => {
    if (route.page !== shownPage.current) main.current?.focus({ preventScroll: true });
    shownPage.current = route.page;
  }, [route.page]);

  if (!look) return null;
  return (
    <SiteContext.Provider value={{ ...look, words: siteWords.in(lang) }}>
      <div class={`site ${route.page}`}>
        <Bar route={route} />
        <main tabIndex={-1} ref={main}>
          {pageFor(route)}
        </main>
      </div>
    </SiteContext.Provider>
  );
}
