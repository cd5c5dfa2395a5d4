import{a as o}from"./table.banter.shared.js";import"./main.js";export{o as Banter};
