import{a as o,b as r}from"./art.people.shared.js";import"./art.characters.shared.js";import"./main.js";export{o as portrait,r as portraitSVG};
