const element = document.createElement("briscola-game");
element.setAttribute("game", location.pathname.split("/")[2] ?? "");
document.querySelector("main")?.append(element);
