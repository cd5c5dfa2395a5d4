import{a as o}from"./css.celebration.shared.js";import"./main.js";export{o as celebrate};
