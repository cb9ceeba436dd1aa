"""Small models that each hold one operator between two layers, for trying a vendor's backend operator by operator.

A case's text computes `b` from `a`, which is the first layer's result. `other` is the result of a second such layer,
and `positive` is `a` moved to between 0.5 and 2. Any other name is one of CONSTANTS.
"""

import re
from dataclasses import dataclass

import numpy as np
import onnx

IMAGE, TOKENS, ROWS, SIGNAL, VOLUME = (1, 8, 12, 12), (1, 8, 32), (8, 32), (1, 8, 16), (1, 8, 4, 6, 6)
# The shapes of random constants. Gains lie around 1.
CONSTANTS = {
    "filters": (8, 8, 3, 3),
    "filters_1d": (8, 8, 3),
    "filters_3d": (8, 8, 3, 3, 3),
    "depthwise": (8, 1, 3, 3),
    "grouped": (8, 4, 3, 3),
    "matrix": (32, 32),
    "gates": (1, 64, 32),
    "recurrence": (1, 64, 16),
    "gru_gates": (1, 48, 32),
    "gru_recurrence": (1, 48, 16),
    "shift": (8,),
    "gain": (8,),
    "slopes": (8, 1, 1),
    "shift_32": (32,),
    "gain_32": (32,),
    "gain_8_32": (8, 32),
    "grid": (1, 12, 12, 2),
}


@dataclass(frozen=True)
class Case:
    text: str
    shape: tuple = IMAGE
    opset: int = 21


def ints(name, *values):
    return f"{name} = Constant<value = int64[{len(values)}] {{{', '.join(map(str, values))}}}>() "


def number(name, value):
    return f"{name} = Constant<value = float {{{value}}}>() "


def resize(attributes):
    return Case(f"scales = Constant<value = float[4] {{1, 1, 2, 2}}>() b = Resize<{attributes}>(a, , scales)")


def pad(mode):
    return Case(ints("pads", 0, 0, 1, 1, 0, 0, 1, 1) + f'b = Pad<mode = "{mode}">(a, pads)')


UNARY = (
    "Abs Atan Ceil Celu Cos Elu Erf Exp Floor Gelu GlobalAveragePool GlobalMaxPool HardSigmoid HardSwish LeakyRelu "
    "Mish Neg Relu Round Selu Sigmoid Sign Sin Softplus Softsign Tanh ThresholdedRelu"
)
REDUCTIONS = "ReduceL1 ReduceL2 ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceSum ReduceSumSquare"
POOL = "kernel_shape = [2, 2], strides = [2, 2]"

CASES = {
    **{op: Case(f"b = {op}(a)") for op in UNARY.split()},
    **{op: Case(f"b = {op}(positive)") for op in ("Log", "Reciprocal", "Sqrt")},
    **{op: Case(f"b = {op}(a, other)") for op in ("Add", "Max", "Mean", "Min", "Mul", "Sub", "Sum")},
    **{op: Case(ints("axes", 3) + f"b = {op}(a, axes)") for op in REDUCTIONS.split()},
    **{op: Case(f"b = {op}(a)", TOKENS) for op in ("LogSoftmax", "LpNormalization", "Softmax")},
    "Add-constant": Case("b = Add(a, slopes)"),
    "ArgMax": Case("i = ArgMax<axis = 3>(a) b = GatherElements<axis = 3>(a, i)"),
    "Attention": Case("b = Attention(a, other, a)", opset=23),
    "AveragePool": Case(f"b = AveragePool<{POOL}>(a)"),
    "AveragePool-padded": Case("b = AveragePool<kernel_shape = [3, 3], pads = [1, 1, 1, 1]>(a)"),
    "AveragePool-dilated": Case(f"b = AveragePool<{POOL}, dilations = [2, 2]>(a)"),
    "AveragePool-3d": Case("b = AveragePool<kernel_shape = [2, 2, 2]>(a)", VOLUME),
    "BatchNormalization": Case("r = Relu(a) b = BatchNormalization(r, gain, shift, shift, gain)"),
    "Clip": Case(number("low", 0) + number("high", 1) + "b = Clip(a, low, high)"),
    "Clip-above-zero": Case(number("low", 0.1) + number("high", 1) + "b = Clip(a, low, high)"),
    "Concat": Case("b = Concat<axis = 1>(a, other)"),
    "Conv": Case("b = Conv<pads = [1, 1, 1, 1]>(a, filters, shift)"),
    "Conv-1d": Case("b = Conv(a, filters_1d, shift)", SIGNAL),
    "Conv-3d": Case("b = Conv(a, filters_3d, shift)", VOLUME),
    "Conv-depthwise": Case("b = Conv<group = 8>(a, depthwise, shift)"),
    "Conv-dilated": Case("b = Conv<dilations = [2, 2]>(a, filters, shift)"),
    "Conv-grouped": Case("b = Conv<group = 2>(a, grouped, shift)"),
    "Conv-strided": Case("b = Conv<strides = [4, 4], pads = [1, 1, 1, 1]>(a, filters, shift)"),
    "ConvTranspose": Case("b = ConvTranspose<strides = [2, 2]>(a, filters, shift)"),
    "ConvTranspose-3d": Case("b = ConvTranspose<strides = [2, 2, 2]>(a, filters_3d, shift)", VOLUME),
    "ConvTranspose-dilated": Case("b = ConvTranspose<dilations = [2, 2]>(a, filters, shift)"),
    "CumSum": Case("axis = Constant<value = int64 {2}>() b = CumSum(a, axis)", TOKENS),
    "DepthToSpace": Case("b = DepthToSpace<blocksize = 2>(a)"),
    "Div": Case("b = Div(other, positive)"),
    "Div-constant": Case(number("three", 3) + "b = Div(a, three)"),
    "Einsum": Case('b = Einsum<equation = "bij,bkj->bik">(a, other)', TOKENS),
    "Expand": Case(ints("shape", 2, 8, 32) + "b = Expand(a, shape)", TOKENS),
    "Flatten": Case("b = Flatten(a)", TOKENS),
    "Gather": Case(ints("rows", 5, 0, 3) + "b = Gather<axis = 1>(a, rows)", TOKENS),
    "GatherND": Case("rows = Constant<value = int64[2, 2] {0, 1, 0, 4}>() b = GatherND(a, rows)", TOKENS),
    "Gelu-tanh": Case('b = Gelu<approximate = "tanh">(a)'),
    "Gemm": Case("b = Gemm<transB = 1>(a, matrix, shift_32)", ROWS),
    "GridSample": Case("b = GridSample(a, grid)"),
    "GridSample-cubic": Case('b = GridSample<mode = "cubic">(a, grid)'),
    "GroupNormalization": Case("b = GroupNormalization<num_groups = 2>(a, gain, shift)"),
    "GRU": Case("all, b = GRU<hidden_size = 16>(a, gru_gates, gru_recurrence)", TOKENS),
    "InstanceNormalization": Case("b = InstanceNormalization(a, gain, shift)"),
    "InstanceNormalization-3d": Case("b = InstanceNormalization(a, gain, shift)", VOLUME),
    "LayerNormalization": Case("b = LayerNormalization(a, gain_32, shift_32)", TOKENS),
    "LayerNormalization-two-axes": Case("b = LayerNormalization<axis = 1>(a, gain_8_32)", TOKENS),
    "LpNormalization-1": Case("b = LpNormalization<p = 1>(a)", TOKENS),
    "LRN": Case("b = LRN<size = 3>(a)"),
    "LSTM": Case("all, b = LSTM<hidden_size = 16>(a, gates, recurrence)", TOKENS),
    "MatMul": Case("b = MatMul(a, matrix)", TOKENS),
    "MatMul-computed": Case("t = Transpose<perm = [0, 2, 1]>(other) b = MatMul(a, t)", TOKENS),
    "Max-of-three": Case("b = Max(a, other, slopes)"),
    "MaxPool": Case(f"b = MaxPool<{POOL}>(a)"),
    "MaxPool-dilated": Case(f"b = MaxPool<{POOL}, dilations = [2, 2]>(a)"),
    "MaxPool-3d": Case("b = MaxPool<kernel_shape = [2, 2, 2]>(a)", VOLUME),
    **{f"Pad-{mode}": pad(mode) for mode in ("constant", "edge", "reflect", "wrap")},
    "Pow": Case(number("two", 2) + "b = Pow(a, two)"),
    "Pow-fraction": Case(number("power", 1.5) + "b = Pow(positive, power)"),
    "PRelu": Case("b = PRelu(a, slopes)"),
    "ReduceProd": Case(ints("axes", 1) + "b = ReduceProd(positive, axes)"),
    "Reshape": Case(ints("shape", 1, 8, 6, 24) + "b = Reshape(a, shape)"),
    "Transpose-rank-6": Case(
        ints("six", 1, 2, 2, 2, 12, 12)
        + ints("four", 1, 2, 24, 24)
        + "r = Reshape(a, six) t = Transpose<perm = [0, 1, 4, 2, 5, 3]>(r) b = Reshape(t, four)"
    ),
    "Reshape-rank-6": Case(
        ints("six", 1, 8, 3, 4, 3, 4)
        + ints("four", 1, 8, 9, 16)
        + "r = Reshape(a, six) m = Tanh(r) b = Reshape(m, four)"
    ),
    "Resize-antialias": resize('mode = "linear", antialias = 1'),
    "Resize-and-Concat": Case(
        "scales = Constant<value = float[4] {1, 1, 2, 2}>() "
        + f"gate = Sigmoid(a) gated = Mul(a, gate) small = MaxPool<{POOL}>(gated) "
        'large = Resize<mode = "nearest", nearest_mode = "floor", coordinate_transformation_mode = "asymmetric">'
        "(small, , scales) b = Concat<axis = 1>(large, gate)"
    ),
    "Resize-cubic": resize('mode = "cubic"'),
    "Resize-linear": resize('mode = "linear"'),
    "Resize-nearest": resize('mode = "nearest", nearest_mode = "floor", coordinate_transformation_mode = "asymmetric"'),
    "RMSNormalization": Case("b = RMSNormalization(a, gain_32)", TOKENS, opset=23),
    "ScatterElements": Case(
        "i = Constant<value = int64[1, 2, 1, 2] {3, 0, 7, 5}>() "
        "u = GatherElements<axis = 3>(other, i) b = ScatterElements<axis = 3>(a, i, u)"
    ),
    "SiLU": Case("gate = Sigmoid(a) b = Mul(a, gate)", (1, 8, 10, 10)),
    "SiLU-tokens": Case("gate = Sigmoid(a) b = Mul(a, gate)", (1, 10, 32)),
    "SiLU-3d": Case("gate = Sigmoid(a) b = Mul(a, gate)", (1, 8, 10, 10, 10)),
    "Slice": Case(ints("from", 1) + ints("to", 7) + ints("axes", 2) + "b = Slice(a, from, to, axes)"),
    "Softmax-channels": Case("b = Softmax<axis = 1>(a)"),
    "SpaceToDepth": Case("b = SpaceToDepth<blocksize = 2>(a)"),
    "Split": Case("first, second = Split<axis = 1, num_outputs = 2>(a) b = Add(first, second)"),
    "Squeeze": Case(ints("axes", 0) + "b = Squeeze(a, axes)", TOKENS),
    "Tile": Case(ints("repeats", 1, 1, 2, 1) + "b = Tile(a, repeats)"),
    "TopK": Case(ints("k", 8) + "b, indices = TopK(a, k)", TOKENS),
    "Transpose": Case("b = Transpose<perm = [0, 2, 1]>(a)", TOKENS),
    "Unsqueeze": Case(ints("axes", 0) + "b = Unsqueeze(a, axes)", ROWS),
    "Where": Case("larger = Greater(a, other) b = Where(larger, a, other)"),
}
# Several kernels end at four axes.
ANY_RANK = f"{UNARY} {REDUCTIONS} Add Clip Concat Div Log Max Min Mul Pow Reciprocal Softmax-channels Sqrt Sub Where"
CASES |= {f"{name}-rank-5": Case(CASES[name].text, VOLUME) for name in ANY_RANK.split()}


def layer(source, result, shape, random):
    """A convolution for a tensor with channels, and otherwise a matrix product: its text and its constants."""
    if len(shape) >= 4 or shape == SIGNAL:
        weight = random.normal(size=(8, shape[1], *[1] * (len(shape) - 2))) / np.sqrt(shape[1])
        return f"{result} = Conv({source}, {result}_w, {result}_b) ", {
            f"{result}_w": weight,
            f"{result}_b": random.normal(size=8) / 4,
        }
    weight = random.normal(size=(shape[-1], 32)) / np.sqrt(shape[-1])
    return f"{result} = MatMul({source}, {result}_w) ", {f"{result}_w": weight}


def parsed(case, text, output, constants):
    header = f'<ir_version: 10, opset_import: ["": {case.opset}]>'
    model = onnx.parser.parse_model(f"{header} g (float{list(case.shape)} x) => ({output}) {{ {text} }}")
    for name, values in constants.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(values.astype(np.float32), name))
    for node in model.graph.node:
        node.name = f"/{'b' if 'b' in node.output else node.output[0]}/{node.op_type}"
    return onnx.shape_inference.infer_shapes(model, strict_mode=True)


def build(name, folder):
    """Writes model.onnx and the samples in calib/ and eval/. The operator's node is named /b/TYPE."""
    case, random = CASES[name], np.random.default_rng(0)
    words = set(re.findall(r"\w+", case.text))
    text, constants = layer("x", "a", case.shape, random)
    if "other" in words:
        more, weights = layer("x", "other", case.shape, random)
        text, constants = text + more, constants | weights
    if "positive" in words:
        text += number("width", 1.5) + number("floor", 0.5)
        text += "squashed = Sigmoid(a) widened = Mul(squashed, width) positive = Add(widened, floor) "
    for constant in sorted(words & CONSTANTS.keys()):
        values = random.normal(size=CONSTANTS[constant]) / 4
        constants[constant] = 1 + values if constant.startswith("gain") else values
    text += case.text + " "

    middle = parsed(case, text, "b", constants).graph.output[0].type.tensor_type.shape
    last, weights = layer("b", "y", tuple(size.dim_value for size in middle.dim), random)
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(parsed(case, text + last, "y", constants | weights), folder / "model.onnx")
    for part, count in (("calib", 16), ("eval", 4)):
        (folder / part).mkdir(exist_ok=True)
        for index in range(count):
            np.savez(folder / part / f"{index:02}.npz", x=random.normal(size=case.shape).astype(np.float32))
    return folder
