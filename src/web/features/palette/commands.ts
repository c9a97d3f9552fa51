import Keyboard from "@lucide/svelte/icons/keyboard";
import LogOut from "@lucide/svelte/icons/log-out";
import Moon from "@lucide/svelte/icons/moon";
import Sun from "@lucide/svelte/icons/sun";
import Trophy from "@lucide/svelte/icons/trophy";
import UserRound from "@lucide/svelte/icons/user-round";
import { bustActions } from "#web/features/busts/index.ts";
import { clockHotkeys, startAction } from "#web/features/clock/index.ts";
import { FoundPlayerSheet } from "#web/features/players/index.ts";
import { whereText } from "#web/features/seating/index.ts";
import { current, stageNames, type OpenTournament } from "#web/features/tournament/index.ts";
import { session, theme } from "#web/platform/index.ts";
import { sheets } from "#web/ui/index.ts";
import { listHotkeys } from "./hotkey-list.ts";
import { actionCommands, pageCommands, type Command, type Menu } from "./menu.ts";
import { search, searchGroups, type Group } from "./search.ts";

const MOST_PLAYERS = 6;

function clockCommands(tournament: OpenTournament): Command[] {
  const start = startAction(tournament);
  const canStart = tournament.canRun && tournament.floor.stage === "registration" && start.missing <= 0;
  return [
    ...(canStart ? [{ ...start, id: "start" }] : []),
    ...clockHotkeys
      .filter(({ isOffered }) => isOffered(tournament))
      .map(({ label, icon, keys, run }) => ({
        id: label,
        label,
        icon,
        keys,
        words: "clock",
        run: () => run(tournament),
      })),
  ];
}

/** Nobody is listed until part of a name is typed, with or without "bust" before it. */
function playerCommands(tournament: OpenTournament, text: string): Command[] {
  const name = text.replace(/^\s*bust\s/i, "").trim();
  if (name === "" || tournament.view.isCountsOnly) return [];
  const latest = new Map(tournament.entries.data?.map((entry) => [entry.playerId, entry]));
  const field = [...latest.values()].map((entry) => ({ label: entry.name, entry }));
  return search(field, name)
    .slice(0, MOST_PLAYERS)
    .flatMap(({ label, entry }) => [
      {
        id: entry.id,
        label,
        detail: whereText(tournament, entry),
        icon: UserRound,
        run: () => sheets.open(FoundPlayerSheet, { tournament, player: entry }),
      },
      ...bustActions(tournament, entry).map((bust) => ({
        ...bust,
        id: `bust ${entry.id}`,
        label: `${bust.label} ${label}`,
        detail: whereText(tournament, entry),
      })),
    ]);
}

function tournamentCommands(): Command[] {
  return current.listed
    .filter(({ id }) => id !== current.tournament?.id)
    .reverse()
    .map(({ id, name, stage }) => ({
      id,
      label: name,
      detail: stageNames[stage],
      words: "switch to tournament",
      icon: Trophy,
      run: () => current.choose(id),
    }));
}

function deviceCommands(): Command[] {
  const isDark = theme.current === "mocha";
  return [
    {
      id: "theme",
      label: isDark ? "Light theme" : "Dark theme",
      words: "dark light mode",
      icon: isDark ? Sun : Moon,
      run: () => (theme.current = isDark ? "latte" : "mocha"),
    },
    {
      id: "keys",
      label: "Hotkeys",
      words: "keyboard shortcuts help",
      icon: Keyboard,
      keys: ["?"],
      run: listHotkeys,
    },
    { id: "out", label: "Log out", words: "sign", icon: LogOut, run: () => session.logOut() },
  ];
}

export function findCommands(menu: Menu, text: string): Group<Command>[] {
  const { tournament } = current;
  return searchGroups(
    [
      { title: "Now", items: actionCommands(menu) },
      { title: "Players", items: tournament ? playerCommands(tournament, text) : [] },
      { title: "Clock", items: tournament ? clockCommands(tournament) : [] },
      { title: "Go to", items: pageCommands(menu) },
      { title: "Switch to", items: tournamentCommands() },
      { title: "This device", items: deviceCommands() },
    ],
    text,
  );
}
