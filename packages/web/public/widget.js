// Defines <briscola-game>. Works as a classic script and as a module, and is the same in every release.
// A classic script from another origin has no base for a relative import, so it uses its own address.
import(document.currentScript ? new URL("widget-entry.js", document.currentScript.src).href : "./widget-entry.js");
