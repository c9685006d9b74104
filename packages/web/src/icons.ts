export const BOOK = "M12 6v14M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1";
export const FRIENDS = "M6 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5";
export const NEXT = "M9 5l7 7-7 7";
export const PHONE = "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M11 18h2";
export const QUICK = "M13 3L5 14h6l-1 7 8-11h-6z";
export const UPLOAD = "M12 15V4M7 9l5-5 5 5M4 15v5h16v-5";
export const WORLD = "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18";
export const LINK = "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1";
