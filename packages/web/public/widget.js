import(document.currentScript ? new URL("widget-entry.js", document.currentScript.src).href : "./widget-entry.js");
