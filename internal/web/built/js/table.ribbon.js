import{a as o}from"./table.ribbon.shared.js";import"./main.js";export{o as markMoment};
