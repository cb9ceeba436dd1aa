"""One small detector of bright squares, in each layout that real detectors have, and a judge of its boxes."""

import numpy as np
import onnx
import onnxruntime as ort
from conftest import save_model
from PIL import Image

SIDE, STRIDES, CLASSES = 64, (8, 16, 32), 3
CELLS = np.array([(x, y, s) for s in STRIDES for y in range(SIDE // s) for x in range(SIDE // s)], np.float32)

BODY = """
    h8 = Conv<strides=[8,8]>(x, w8, b)  h16 = Conv<strides=[16,16]>(x, w16, b)  h32 = Conv<strides=[32,32]>(x, w32, b)
    flat = Constant<value_ints=[1,8,-1]>()  f8 = Reshape(h8, flat)  f16 = Reshape(h16, flat)  f32 = Reshape(h32, flat)
    joined = Concat<axis=2>(f8, f16, f32)  rows = Transpose<perm=[0,2,1]>(joined)
    parts = Constant<value_ints=[2,2,1,3]>()  offset, log_size, object_logit, class_logits = Split<axis=2>(rows, parts)
    objectness = Sigmoid(object_logit)  classes = Sigmoid(class_logits)  scores = Mul(objectness, classes)
    cell = Add(offset, cells)  centre = Mul(cell, strides)  grown = Exp(log_size)  size = Mul(grown, strides)
    half = Mul(size, one_half)  low = Sub(centre, half)  high = Add(centre, half)  corners = Concat<axis=2>(low, high)
"""
PICKED = """
    by_class = Transpose<perm=[0,2,1]>(scores)  most = Constant<value_ints=[50]>()
    overlap = Constant<value_floats=[0.45]>()  least = Constant<value_floats=[0.2]>()
    picked = NonMaxSuppression(corners, by_class, most, overlap, least)
    one = Constant<value_int=1>()  two = Constant<value_int=2>()  first = Constant<value_ints=[0]>()
    kinds = Gather<axis=1>(picked, one)  anchors = Gather<axis=1>(picked, two)  best = GatherND(by_class, picked)
    all_corners = Squeeze(corners, first)  kept = Gather(all_corners, anchors)
"""
LAYOUTS = {
    "yolox": ("float[1,84,8] y", "y = Concat<axis=2>(offset, log_size, objectness, classes)"),
    "yolov8": ("float[1,7,84] y", "table = Concat<axis=2>(centre, size, scores)  y = Transpose<perm=[0,2,1]>(table)"),
    "yolov5": (
        "float[1,168,8] y",
        """table = Concat<axis=2>(centre, size, objectness, classes)  none = Sub(objectness, objectness)
        idle = Concat<axis=2>(centre, size, none, classes)  y = Concat<axis=1>(table, idle)""",
    ),
    "ssd": (
        "float[1,84,4] p, float[1,84,4] y",
        "nothing = Sub(unit, objectness)  p = Concat<axis=2>(nothing, scores)  y = Div(corners, side)",
    ),
    "detr": (
        "float[1,84,4] logits, float[1,84,4] y",
        """zero = Sub(object_logit, object_logit)  nothing = Add(zero, no_object)
        sure = Add(object_logit, class_logits)
        logits = Concat<axis=2>(sure, nothing)  pixels = Concat<axis=2>(centre, size)  y = Div(pixels, side)""",
    ),
    "nms": (
        "float[n,4] boxes, int64[n] labels, float[n] y",
        PICKED + "boxes = Identity(kept)  labels = Identity(kinds)  y = Identity(best)",
    ),
    "nms in one table": (
        "float[n,6] y",
        PICKED
        + """second = Constant<value_ints=[1]>()  numbers = Cast<to=1>(kinds)  k = Unsqueeze(numbers, second)
        s = Unsqueeze(best, second)  y = Concat<axis=1>(kept, s, k)""",
    ),
}


WITH_KEYPOINTS = (
    "float[1,9,84] y",
    "points = Add(centre, size)  table = Concat<axis=2>(centre, size, scores, points)"
    "  y = Transpose<perm=[0,2,1]>(table)",
)


def save_detector(path, layout):
    random = np.random.default_rng(1)
    weights = {}
    for stride in STRIDES:
        mixing = np.zeros((8, 3))
        mixing[4], mixing[5:] = 6, 10 * np.eye(3) - 3
        kernels = mixing[:, :, None, None] + random.normal(0, 3, (8, 3, stride, stride))
        kernels[:4] /= 8
        weights[f"w{stride}"] = kernels / stride**2
    constants = {"cells": CELLS[:, :2], "strides": CELLS[:, 2:], "one_half": np.array(0.5), "unit": np.array(1.0)}
    constants["no_object"] = np.array(3.5)
    outputs, tail = WITH_KEYPOINTS if layout == "pose" else LAYOUTS[layout]
    bias = np.array([0.5, 0.5, 0, 0, -5, -1, -1, -1])
    text = f"g (float[1,3,{SIDE},{SIDE}] x) => ({outputs}) {{ {BODY} {tail} }}"
    save_model(path, text, b=bias, side=np.array(SIDE), **weights, **constants)
    model = onnx.load(path)
    used = {name for node in model.graph.node for name in node.input}
    kept = [tensor for tensor in model.graph.initializer if tensor.name in used]
    model.graph.ClearField("initializer")
    model.graph.initializer.extend(kept)
    onnx.save(model, path)
    return path


def save_scenes(folder, count=60):
    """Returns each image's squares, as class, left, top and side."""
    random = np.random.default_rng(2)
    folder.mkdir(parents=True)
    scenes = {}
    for index in range(count):
        pixels = random.uniform(0, 40, (SIDE, SIDE, 3))
        squares = [
            (int(random.integers(3)), 8 * (cell % 8), 8 * (cell // 8), 8)
            for cell in random.permutation(64)[:6].tolist()
        ]
        for kind, left, top, side in squares:
            pixels[top : top + side, left : left + side, kind] = random.uniform(120, 230)
        Image.fromarray(pixels.astype(np.uint8)).save(folder / f"{index}.png")
        scenes[f"{index}.png"] = squares
    return scenes


def overlap(a, b):
    common = np.prod(np.maximum(0, np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2])))
    return common / (np.prod(a[2:] - a[:2]) + np.prod(b[2:] - b[:2]) - common)


def corners_of(centres, sizes):
    return np.hstack([centres - sizes / 2, centres + sizes / 2])


def candidates_in(layout, outputs):
    """Corners in pixels, classes and scores."""
    if layout == "nms":
        return outputs
    table = outputs[-1]
    if layout == "nms in one table":
        return table[:, :4], table[:, 5], table[:, 4]
    table = table[0].T if layout == "yolov8" else table[0]
    boxes = corners_of(table[:, :2], table[:, 2:4])
    scores = table[:, 4:] if layout == "yolov8" else table[:, 4:5] * table[:, 5:]
    if layout == "yolox":
        boxes = corners_of((table[:, :2] + CELLS[:, :2]) * CELLS[:, 2:], np.exp(table[:, 2:4]) * CELLS[:, 2:])
    elif layout == "ssd":
        boxes, scores = table * SIDE, outputs[0][0, :, 1:]
    elif layout == "detr":
        exponentials = np.exp(outputs[0][0])
        boxes, scores = boxes * SIDE, (exponentials / exponentials.sum(1, keepdims=True))[:, :-1]
    return boxes, scores.argmax(1), scores.max(1)


def detect(model, layout, images, least=0.3):
    session = ort.InferenceSession(model)
    for image in images:
        pixels = np.asarray(Image.open(image), np.float32).transpose(2, 0, 1)[None] / 255
        found = []
        for box, kind, score in sorted(
            zip(*candidates_in(layout, session.run(None, {"x": pixels})), strict=True), key=lambda row: -row[2]
        ):
            is_covered = any(kind == other[1] and overlap(box, other[0]) >= 0.45 for other in found)
            if score >= least and (layout == "detr" or not is_covered):
                found.append((box, int(kind), float(score)))
        yield found


def judge(model, quantized, layout, images):
    kept = lost = new = shift = 0
    for wanted, found in zip(detect(model, layout, images), detect(quantized, layout, images), strict=True):
        for box, kind, score in wanted:
            overlaps = [overlap(box, other[0]) * (kind == other[1]) for other in found]
            if max(overlaps, default=0) >= 0.5:
                kept, shift = kept + 1, shift + abs(found.pop(int(np.argmax(overlaps)))[2] - score)
            else:
                lost += 1
        new += len(found)
    return {
        "boxes_kept": kept,
        "boxes_lost": lost,
        "boxes_new": new,
        "box_f1": 2 * kept / (2 * kept + lost + new),
        "box_recall": kept / (kept + lost),
        "score_error": shift / kept,
    }
