#!/usr/bin/env python3
"""Times the canvas, and Netron's layout of the same boxes and edges, in one run.

Usage: canvas.py    (from the project's root, after `packaging/dev.sh test`; needs Node.js, and netron from PyPI)
"""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import netron

BENCH = "build/tests/canvas_bench"
NODES_PER_BLOCK = 50
PEER_PATIENCE_SECONDS = 60

# Netron's own spacing, and its switch to a cheaper ranking for large graphs.
PEER = """
import fs from 'fs';
import * as dagre from './dagre.mjs';
const graph = JSON.parse(fs.readFileSync(process.argv[2]));
const nodes = graph.boxes.map(([width, height], index) => ({v: String(index), width, height, parent: null}));
const edges = [...new Set(graph.edges.map(String))].map((pair) => pair.split(',')).map(
    ([v, w]) => ({v, w, minlen: 1, weight: 1, width: 0, height: 0, labeloffset: 10, labelpos: 'r'}));
const options = {nodesep: 20, ranksep: 20, ranker: nodes.length > 3000 ? 'longest-path' : undefined};
const start = performance.now();
dagre.layout(nodes, edges, options, {});
console.log(performance.now() - start);
"""


def time_window(model: Path, boxes: Path) -> dict[str, float]:
    environment = {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "*=false"} | dict(os.environ)
    subprocess.run([BENCH, "write", model.stem, model], check=True, env=environment)
    with subprocess.Popen([BENCH, "time", model, boxes], stdout=subprocess.PIPE, env=environment) as process:
        figures: dict[str, float] = json.load(process.stdout) if process.stdout else {}
        return figures | {"megabytes": os.wait4(process.pid, 0)[2].ru_maxrss / 1000}


def time_netron(folder: Path, boxes: Path) -> float | None:
    shutil.copy(Path(netron.__file__).with_name("dagre.js"), folder / "dagre.mjs")
    (folder / "peer.mjs").write_text(PEER)
    command = ["node", "--max-old-space-size=8000", str(folder / "peer.mjs"), str(boxes)]
    try:
        return float(subprocess.run(command, check=True, capture_output=True, timeout=PEER_PATIENCE_SECONDS).stdout)
    except subprocess.TimeoutExpired:
        return None


def main() -> None:
    print("| Nodes | Layout | First paint | Slowest frame | Mark to preview | Peak memory | Netron's layout |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for nodes in (1000, 3000, 10000, 50000):
            ours = time_window(folder / f"{nodes // NODES_PER_BLOCK}.onnx", folder / "boxes.json")
            peer = "not run"
            if nodes <= 10000:
                taken = time_netron(folder, folder / "boxes.json")
                peer = f"{taken / 1000:.1f} s, {taken / ours['layout']:.0f}× ours" if taken else "over 60 s"
            times = " | ".join(f"{ours[key]:.1f} ms" for key in ("layout", "first_paint", "frame", "mark"))
            print(f"| {ours['nodes']:,.0f} | {times} | {ours['megabytes']:.0f} MB | {peer} |", flush=True)


if __name__ == "__main__":
    main()
