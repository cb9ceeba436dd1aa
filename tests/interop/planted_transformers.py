"""Small decoders with random weights, and with the kinds of outliers that trained ones have."""

from dataclasses import dataclass

import numpy as np
import onnx

WIDTH, HEADS, VOCABULARY, TOKENS = 128, 4, 320, 48
HEAD = WIDTH // HEADS
LAYERS = 2
CACHES = [f"{layer}.{part}" for layer in range(LAYERS) for part in ("key", "value")]


def attention(layer, with_past):
    def heads(name):
        return f"""{name}a{layer} = MatMul(n{layer}, {name}w{layer})  {name}b{layer} = Reshape({name}a{layer}, split)
            {name}{layer} = Transpose <perm = [0, 2, 1, 3]> ({name}b{layer})"""

    def cached(name, part):
        joined = f"Concat <axis = 2> (past_{layer}_{part}, {name}{layer})" if with_past else f"Identity({name}{layer})"
        return f"all_{part}{layer} = {joined}"

    return f"""{heads("q")} {heads("k")} {heads("v")} {cached("k", "key")} {cached("v", "value")}
        kt{layer} = Transpose <perm = [0, 1, 3, 2]> (all_key{layer})
        scores{layer} = MatMul(q{layer}, kt{layer})
        masked{layer} = Where(seen, scores{layer}, lowest)
        shares{layer} = Softmax <axis = -1> (masked{layer})
        broken{layer} = IsNaN(shares{layer})
        safe{layer} = Where(broken{layer}, nothing, shares{layer})
        mixed{layer} = MatMul(safe{layer}, all_value{layer})
        tokens{layer} = Transpose <perm = [0, 2, 1, 3]> (mixed{layer})
        joined{layer} = Reshape(tokens{layer}, merged)
        attended{layer} = MatMul(joined{layer}, ow{layer})"""


def body(with_past):
    """The first layer of the perceptron is a Gemm with a bias, as in GPT-2."""
    layers = "".join(
        f"""n{layer} = LayerNormalization(x{layer}, gains)
        {attention(layer, with_past)}
        y{layer} = Add(x{layer}, attended{layer})
        m{layer} = LayerNormalization(y{layer}, gains)
        rows{layer} = Reshape(m{layer}, flat)
        up{layer} = Gemm <transB = 1> (rows{layer}, upw{layer}, upb{layer})
        active{layer} = Relu(up{layer})
        loud{layer} = Mul(active{layer}, loudness)
        down{layer} = MatMul(loud{layer}, downw{layer})
        quiet{layer} = Div(down{layer}, loudness)
        x{layer + 1} = Add(y{layer}, quiet{layer})
        """
        for layer in range(LAYERS)
    )
    return f"""x0 = Gather(table, input_ids)
        ids = Reshape(input_ids, row)
        loudness = Gather(loudnesses, ids)
        counted = CumSum(attention_mask, one)
        places = Reshape(position_ids, column)
        last = Add(places, one)
        seen = LessOrEqual(counted, last)
        {layers}
        final = LayerNormalization(x{LAYERS}, ones)
        head = Transpose(table)
        scores = MatMul(final, head)"""


@dataclass
class Decoder:
    """Each planted outlier is undone by the weights behind it, so all variants compute much the same in float."""

    # So many channels behind each normalization are this many times as wide as the others.
    wide_channels: int = 0
    channel_ratio: float = 100
    # One token in eight is this many times as large at the input of the perceptron's second layer.
    token_ratio: float = 1
    is_merged: bool = False

    def weights(self):
        random = np.random.default_rng(0)
        gains = np.ones(WIDTH)
        gains[random.choice(WIDTH, self.wide_channels, replace=False)] = self.channel_ratio

        def matrix(inputs, outputs):
            return random.normal(size=(inputs, outputs)) / inputs**0.5

        floats = {
            "table": random.normal(size=(VOCABULARY, WIDTH)) / 5,
            "loudnesses": np.where(np.arange(VOCABULARY) % 8 == 0, self.token_ratio, 1)[:, None],
            "gains": gains,
            "ones": np.ones(WIDTH),
            "lowest": np.array(-1e9),
            "nothing": np.array(0),
        }
        for layer in range(LAYERS):
            for name, size in (("q", 0.3), ("k", 1), ("v", 1)):
                floats[f"{name}w{layer}"] = size * matrix(WIDTH, WIDTH) / gains[:, None]
            floats[f"ow{layer}"] = matrix(WIDTH, WIDTH)
            floats[f"upw{layer}"] = (matrix(WIDTH, 4 * WIDTH) / gains[:, None]).T
            floats[f"upb{layer}"] = random.normal(size=4 * WIDTH) / 2
            floats[f"downw{layer}"] = matrix(4 * WIDTH, WIDTH)
        shapes = {"split": [0, 0, HEADS, HEAD], "merged": [0, 0, WIDTH], "flat": [-1, WIDTH]}
        shapes |= {"row": [-1], "column": [-1, 1], "one": 1}
        arrays = {name: values.astype(np.float32) for name, values in floats.items()}
        return arrays | {name: np.array(values, np.int64) for name, values in shapes.items()}

    def text(self):
        inputs = ["int64[1,t] input_ids", "int64[1,all] attention_mask", "int64[1,t] position_ids"]
        inputs += [f"float[1,{HEADS},past,{HEAD}] past_{cache.replace('.', '_')}" for cache in CACHES]
        names = ["logits", *(f"present_{cache.replace('.', '_')}" for cache in CACHES)]
        types = [f"float[1,t,{VOCABULARY}]", *[f"float[1,{HEADS},all,{HEAD}]"] * len(CACHES)]
        inner = ["scores", *(f"all_{cache[2:]}{cache[0]}" for cache in CACHES)]

        def declared(tensors):
            return ", ".join(map(" ".join, zip(types, tensors, strict=True)))

        nodes = body(with_past=True) + "".join(f" {a} = Identity({b})" for a, b in zip(names, inner, strict=True))
        if self.is_merged:
            inputs.append("bool[1] use_cache_branch")
            nodes = f"""{", ".join(names)} = If(use_cache_branch) <
                then_branch = step () => ({declared(inner)}) {{ {body(with_past=True)} }},
                else_branch = prompt () => ({declared(inner)}) {{ {body(with_past=False)} }}>"""
        return f"g ({', '.join(inputs)}) => ({declared(names)}) {{ {nodes} }}"

    def samples(self, count, seed):
        random = np.random.default_rng(seed)
        fixed = {"attention_mask": np.ones((1, TOKENS), np.int64), "position_ids": np.arange(TOKENS)[None]}
        fixed |= {f"past_{cache.replace('.', '_')}": np.zeros((1, HEADS, 0, HEAD), np.float32) for cache in CACHES}
        if self.is_merged:
            fixed["use_cache_branch"] = np.array([False])
        return [{"input_ids": random.integers(VOCABULARY, size=(1, TOKENS)), **fixed} for _ in range(count)]

    def write(self, folder):
        """Returns the arguments that name the model and its samples."""
        model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> {self.text()}')
        model.graph.initializer.extend(
            onnx.numpy_helper.from_array(values, name) for name, values in self.weights().items()
        )
        for node in model.graph.node:
            node.name = node.output[0]
        onnx.save(model, folder / "model.onnx")
        (folder / "calib").mkdir()
        for index, sample in enumerate(self.samples(30, seed=1)):
            np.savez(folder / f"calib/{index}.npz", **sample)
        return [folder / "model.onnx", "--data", folder / "calib"]
