import{a as o,b as r,c as m,d as p,e as t}from"./art.felts.shared.js";import"./main.js";export{m as FELTS,r as FELT_DESIGNS,o as PATTERN_OPACITY,t as applyFelt,p as feltSVG};
