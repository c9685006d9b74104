import { fetchLive, fetchReplay, useSettings } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Home } from "./home/home.tsx";
import { ImportPage } from "./import/import.tsx";
import { Missing } from "./pages/missing.tsx";
import { ReplayPage } from "./pages/replay.tsx";
import { TablePage } from "./pages/table.tsx";
import { lazy } from "./parts/lazy.tsx";
import { Page } from "./parts/page.tsx";
import { type Route, useRoute } from "./router.ts";
import { SiteContext } from "./site.ts";

const fetchLobby = async () => (await import("./pages/lobby.tsx")).LobbyPage;
const fetchRules = async () => (await import("./rules/rules.tsx")).RulesPage;
const LobbyPage = lazy(fetchLobby);
const RulesPage = lazy(fetchRules);

const FIRST_PARTS: Partial<Record<Route["page"], () => Promise<unknown>>> = {
  table: fetchLive,
  replay: fetchReplay,
  lobby: fetchLobby,
  rules: fetchRules,
};

function pageFor(route: Route): VNode {
  switch (route.page) {
    case "home":
      return (
        <Page kind="home">
          <Home />
        </Page>
      );
    case "table":
      return <TablePage key={route.id} id={route.id} />;
    case "replay":
      return <ReplayPage key={route.id} id={route.id} />;
    case "rules":
      return (
        <Page key="rules">
          <RulesPage />
        </Page>
      );
    case "lobby":
      return (
        <Page key="lobby">
          <LobbyPage />
        </Page>
      );
    case "import":
      return <ImportPage />;
    case "missing":
      return (
        <Page key="missing">
          <Missing />
        </Page>
      );
  }
}

export function App(): VNode | null {
  const route = useRoute();
  const look = useSettings({}, FIRST_PARTS[route.page]);
  const { lang = "en", theme } = look?.settings ?? {};

  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [lang, theme]);

  // The link that led here is gone, so a screen reader starts again from the top of the new page.
  const shownPage = useRef(route.page);
  useLayoutEffect(() => {
    if (route.page !== shownPage.current) document.querySelector("main")?.focus({ preventScroll: true });
    shownPage.current = route.page;
  }, [route.page]);

  if (!look) return null;
  return <SiteContext.Provider value={{ ...look, words: siteWords.in(lang) }}>{pageFor(route)}</SiteContext.Provider>;
}
