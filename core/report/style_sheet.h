#pragma once

// Private to this folder. The colours are those of the window.

#include <string_view>

namespace quantscope {

inline constexpr std::string_view reportStyleSheet = R"(
:root { color-scheme: light dark; --window: #f1f3f6; --paper: #fff; --stripe: #f7f8fa; --line: #d8dce3; --ink: #1b2027;
  --faint: #566070; --outline: #77808f; --accent: #2257d6; --second: #8a6d00; --good: #14693a; --good-ground: #e1f4e8;
  --below: #824600; --below-ground: #ffebc7; --failed: #b3261e; --failed-ground: #fde7e4; --narrow: #9fd0f2;
  --wide: #0a6b5c; --floats: #ac74c8; --share0: #e9ecf1; --share1: #fff1c9; --share2: #fdc066; --share3: #a8440a;
  --on-hot: #fff; }
@media screen and (prefers-color-scheme: dark) { :root { --window: #1a1c21; --paper: #23262c; --stripe: #272a31;
  --line: #373c45; --ink: #e6e9ee; --faint: #a3abb8; --outline: #808998; --accent: #82aaff; --second: #eadb6a;
  --good: #74d6a0; --good-ground: #1a3a2b; --below: #f5be5b; --below-ground: #3d3015; --failed: #ff9c91;
  --failed-ground: #44211f; --narrow: #a9d7f5; --wide: #12806e; --share0: #30343c; --share1: #4a3d1c;
  --share2: #9a5a12; --share3: #ffb057; --on-hot: #10151f; } }

* { box-sizing: border-box; print-color-adjust: exact; }
body { font: 14px/1.45 Inter, system-ui, sans-serif; color: var(--ink); background: var(--window); max-width: 1080px;
  margin: 0 auto; padding: 28px 16px 48px; }
h1 { font-size: 26px; margin: 0 0 10px; } h2 { font-size: 17px; margin: 0 0 6px; } h3 { font-size: 14px; margin: 18px 0 6px; }
h1, h2, h3, b { font-weight: 600; } p { margin: 6px 0; } h1, h3, p, .lines td { overflow-wrap: anywhere; }
.faint, figcaption, summary, dt, small { color: var(--faint); } small, dt { font-size: 12px; }
header p { margin: 0; } dl { display: flex; flex-wrap: wrap; gap: 6px 32px; margin: 0 0 18px; } dd { margin: 0; font-weight: 500; }
section { background: var(--paper); border: 1px solid var(--line); border-radius: 8px; padding: 18px 20px; margin-top: 14px; }
.columns { display: flex; flex-wrap: wrap; gap: 8px 32px; } .columns > div { flex: 1 1 380px; min-width: 0; }
details { margin: 12px 0 0; } summary { cursor: pointer; }
pre { background: var(--stripe); border-radius: 5px; padding: 12px; white-space: pre-wrap; overflow-wrap: anywhere; }

.scrolls { overflow-x: auto; } table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { text-align: left; vertical-align: top; padding: 6px 14px 6px 0; border-bottom: 1px solid var(--line); }
th { color: var(--faint); font-size: 12px; font-weight: 400; white-space: nowrap; } th::first-letter { text-transform: uppercase; }
tr:last-child td, .lines tr:last-child th { border-bottom: 0; } .lines th { font-size: inherit; width: 9em; }
.runs td, .shares td { vertical-align: middle; } .runs td:not(:nth-child(2)), .shares td:not(:first-child) { white-space: nowrap; }
.runs td:nth-child(2) { min-width: 12em; } .runs td:nth-child(3) b { display: inline-block; min-width: 3.7em; text-align: right; }
.runs small { display: block; } .runs svg { display: inline; width: 12px; margin-right: 6px; }

.verdict { border: 1px solid var(--grade); border-radius: 8px; background: var(--paper); overflow: hidden; }
.good { --grade: var(--good); --ground: var(--good-ground); } .degraded { --grade: var(--below); --ground: var(--below-ground); }
.broken { --grade: var(--failed); --ground: var(--failed-ground); } .unknown { --grade: var(--outline); --ground: var(--stripe); }
.verdict .columns { background: var(--ground); padding: 16px 20px; align-items: center; } .verdict .columns > div + div { flex: 0 1 320px; }
.verdict h2 { color: var(--grade); font-size: 22px; margin: 0; } .task b { font-size: 28px; margin-right: 4px; } .task p { margin: 0; }
.task .bar { display: block; width: 100%; margin: 6px 0; } .task .bar i { background: var(--grade); } .ends { display: flex; justify-content: space-between; }
.verdict dl { margin: 0; padding: 14px 20px; gap: 10px 0; } .verdict dl > div { flex: 1 1 170px; padding-right: 16px; }
.verdict dd { font-size: 18px; font-weight: 600; } .verdict dd small { display: block; font-weight: 400; }
.verdict .macs { width: 90%; height: 12px; } .verdict > p { margin: 0; padding: 10px 20px; border-top: 1px solid var(--line); }
.warning { background: var(--below-ground); border-radius: 5px; padding: 8px 12px; margin: 10px 0; }
.finding { background: var(--stripe); border-left: 3px solid var(--share2); border-radius: 0 5px 5px 0; padding: 4px 14px; margin: 10px 0; }
.finding.protected { border-color: var(--good); }

.bar { display: inline-block; position: relative; width: 90px; height: 6px; margin: 0 8px 2px; border-radius: 3px; background: #8884; }
.bar i { display: block; height: 100%; border-radius: 3px; background: var(--outline); } .bar.met i { background: var(--good); }
.bar u { position: absolute; top: -3px; width: 2px; height: 12px; background: var(--ink); } .met { color: var(--good); }
.shares .bar i { background: var(--share3); }
.macs { display: inline-flex; gap: 1px; width: 70px; height: 8px; } .macs i { min-width: 3px; border-radius: 2px; }
.narrow { background: var(--narrow); } .wide { background: var(--wide); } .floats { background: var(--floats); }

svg { display: block; width: 100%; margin: 0 auto; overflow: visible; } path, polyline { fill: none; }
text { fill: var(--ink); font-size: 12px; } text.faint { fill: var(--faint); } text.bold { font-weight: 600; }
.middle { text-anchor: middle; } .end { text-anchor: end; } text.halo { paint-order: stroke; stroke: var(--paper); stroke-width: 4px; }
.grid { stroke: var(--line); } .wire { stroke: var(--outline); } .goal { stroke: var(--faint); stroke-dasharray: 5 4; }
.stripe { fill: var(--stripe); } .zone { fill: var(--good-ground); opacity: .6; } .card { fill: var(--paper); } .edge { fill: none; stroke: var(--outline); }
.run0 { color: var(--accent); } .run1 { color: var(--second); } .run2 { color: var(--ink); } .drop { color: var(--share3); }
polyline, .marker, path.drop { stroke: currentColor; stroke-width: 1.5px; stroke-linejoin: round; } path.drop { stroke-width: 2.5px; }
.marker, circle.drop, text.drop, text.run0, text.run1 { fill: currentColor; } .marker.hollow { fill: var(--paper); } .arrow { fill: var(--outline); }
circle.point { fill: transparent; } circle.point:hover { fill: var(--accent); }
rect.share0 { fill: var(--share0); } rect.share1 { fill: var(--share1); } rect.share2 { fill: var(--share2); } rect.share3 { fill: var(--share3); }
text.share3 { fill: var(--on-hot); }

figure { display: inline-block; vertical-align: top; width: 31%; margin: 0 2% 8px 0; font-size: 12px; }
img { display: block; width: 100%; border-radius: 5px; image-rendering: pixelated; } .boxes img { image-rendering: auto; }
.boxes { display: inline-block; position: relative; vertical-align: top; width: 31%; margin: 0 2% 8px 0; } .boxes figure { width: 100%; margin: 0; }
.boxes svg { position: absolute; left: 0; top: 0; overflow: hidden; }
.boxes rect { fill: none; stroke: currentColor; stroke-width: 2px; vector-effect: non-scaling-stroke; }
.legend b { margin-right: 14px; font-size: 12px; } .kept { color: #00a878; } .lost { color: #ff5a1f; } .new { color: #2f95ec; } rect.lost { stroke-dasharray: 6 4; } rect.new { stroke-dasharray: 2 3; }

@media print, (max-width: 860px) { .runs .bar, .runs .macs { width: 36px; } .runs th, .runs td { padding-right: 8px; }
  .runs td:nth-child(2) { min-width: 8em; } }
@media print { body { background: none; padding: 0; font-size: 12px; } svg, tr, .finding, .verdict, figure { break-inside: avoid; }
  h2, h3 { break-after: avoid; } }
)";

} // namespace quantscope
