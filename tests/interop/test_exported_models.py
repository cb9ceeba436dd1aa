"""Models as exporters and optimizers really write them are quantized, shrink, and are measured truthfully."""

import numpy as np
import onnx
import onnxruntime as ort
import pytest
from conftest import findings_of, report, run, save_model
from exported_models import MODELS, OTHER_WEIGHTS, ExportedModel, noise, sound_of_any_loudness

MODES = ["static", "dynamic", "weight-only"]
WITH_HIDDEN_WEIGHTS = [
    "dynamo_graph",
    "einsum_dense",
    "fused_bert",
    "fused_convs",
    "gqa_decoder",
    "gru_tagger",
    "vocoder",
    "weight_norm",
    "weight_on_the_left",
    *OTHER_WEIGHTS,
]


def quantize(model, folder, *options):
    described = (MODELS | OTHER_WEIGHTS)[model] if isinstance(model, str) else model
    return report("quantize", *described.write(folder), "-o", folder / "q.onnx", *options)


def judged_snr(folder, output=0):
    """Of the written file, on whole evaluation samples, by ONNX Runtime from PyPI."""
    samples = [dict(np.load(path)) for path in sorted((folder / "eval").iterdir())]
    # The runtime's optimizer breaks some float models that it has fused itself.
    as_written = ort.SessionOptions()
    as_written.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    results = [
        np.concatenate([session.run(None, sample)[output].ravel() for sample in samples]).astype(float)
        for session in (
            ort.InferenceSession(folder / "model.onnx", as_written),
            ort.InferenceSession(folder / "q.onnx"),
        )
    ]
    return 10 * np.log10((results[0] ** 2).sum() / ((results[0] - results[1]) ** 2).sum())


def float_weight_share(file):
    tensors = [onnx.numpy_helper.to_array(tensor) for tensor in onnx.load(file).graph.initializer]
    large = [tensor for tensor in tensors if tensor.size >= 1024]
    return sum(tensor.size for tensor in large if tensor.dtype.kind == "f") / sum(tensor.size for tensor in large)


def protected_nodes(result, rule):
    return {node for entry in result["automatic_rules"] if entry["kind"] == rule for node in entry["nodes"]}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", WITH_HIDDEN_WEIGHTS)
def test_weights_become_integers_wherever_they_sit(tmp_path, name, mode):
    result = quantize(name, tmp_path, "--mode", mode)
    assert float_weight_share(tmp_path / "q.onnx") == 0
    assert result["size_ratio"] < (0.6 if name == "half_behind_cast_like" else 0.45)
    assert "float_weights" not in findings_of(result)
    assert judged_snr(tmp_path) > 25
    assert judged_snr(tmp_path) == pytest.approx(result["outputs"][0]["snr_deployed_db"], abs=1)


@pytest.mark.parametrize(
    ("name", "integer", "floating"),
    [("einsum_dense", 1, 2), ("fused_bert", 4, 1), ("gru_tagger", 1, 1), ("fused_convs", 4, 0), ("vocoder", 2, 1)],
)
def test_every_layer_is_counted(tmp_path, name, integer, floating):
    result = quantize(name, tmp_path)
    assert (result["integer_kernels"], result["float_kernels"]) == (integer, floating)


def test_says_that_a_layer_only_stores_integers(tmp_path):
    arguments = MODELS["gru_tagger"].write(tmp_path)
    text = run("quantize", *arguments, "--mode", "weight-only", "--weights", "int4", "-o", tmp_path / "q.onnx").stdout
    assert "computes in float, on weights that are stored as int8" in text
    assert "The weight type int4 has no effect on /h/GRU" in text


@pytest.mark.parametrize("options", [["--mark", "op:GRU=float32"], ["--target", "qnn-htp"]])
def test_says_where_and_why_weights_stay_float(tmp_path, options):
    finding = findings_of(quantize("gru_tagger", tmp_path, *options))["float_weights"]
    assert finding["nodes"] == ["/h/GRU"]
    assert "/h/GRU: " in finding["evidence"]


@pytest.mark.parametrize("target", ["qnn-htp", "tensorrt"])
@pytest.mark.parametrize("name", ["gqa_decoder", "scaled_gemm", "fused_convs", "weight_norm"])
def test_other_targets_take_them_too(tmp_path, name, target):
    result = quantize(name, tmp_path, "--target", target)
    # The decoder's cache grows from sample to sample, and the HTP takes only fixed shapes.
    stays_on_cpu = (name, target) == ("gqa_decoder", "qnn-htp")
    assert ("open_shapes" in findings_of(result)) == stays_on_cpu
    assert (result["integer_kernels"] == 0) == stays_on_cpu
    assert result["outputs"][0]["snr_simulated_db"] > 25


def test_a_cache_that_is_sometimes_empty_is_normal(tmp_path):
    result = quantize("kv_cache_mixed", tmp_path)
    assert not {"deployed_differs", "not_finite", "not_calibrated"} & findings_of(result).keys()
    assert result["warnings"] == []
    for index, output in enumerate(result["outputs"]):
        assert judged_snr(tmp_path, index) == pytest.approx(output["snr_simulated_db"], abs=0.5)


def test_names_the_node_where_the_runtime_rounds_an_output(tmp_path):
    arguments = MODELS["kv_cache_mixed"].write(tmp_path)
    model = onnx.load(tmp_path / "model.onnx")
    at = next(index for index, node in enumerate(model.graph.node) if node.output[0] == "kt")
    model.graph.node[at].output[0] = "exact"
    model.graph.node.insert(at + 1, onnx.helper.make_node("QuantizeLinear", ["exact", "step", "zero"], ["levels"]))
    model.graph.node.insert(at + 2, onnx.helper.make_node("DequantizeLinear", ["levels", "step", "zero"], ["kt"]))
    for name, value in (("step", np.float32(0.04)), ("zero", np.uint8(128))):
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.array(value), name))
    onnx.save(model, tmp_path / "other.onnx")
    result = report("compare", arguments[0], tmp_path / "other.onnx", "--data", tmp_path / "eval")
    assert findings_of(result)["deployed_differs"]["nodes"] == ["/k/Concat"]


def test_minus_infinity_in_an_attention_mask_is_normal(tmp_path):
    masked = ExportedModel(
        """g (float[8,32] x) => (float[8,32] y) {
            scores = MatMul(x, w_32x8)  masked = Add(scores, mask)  shares = Softmax(masked)
            y = MatMul(shares, w_8x32) }""",
        noise(8, 32),
        {"mask": np.triu(np.full((8, 8), -np.inf), 1)},
    )
    assert "not_finite" not in findings_of(quantize(masked, tmp_path))
    assert judged_snr(tmp_path) > 30


@pytest.mark.parametrize("mode", MODES)
def test_angles_stay_float(tmp_path, mode):
    result = quantize("rotary_angles", tmp_path, "--mode", mode)
    assert "/half/MatMul" not in {node["node"] for node in result["executed_nodes"] if node["integer"]}
    assert judged_snr(tmp_path) > 25


@pytest.mark.parametrize("mode", MODES)
def test_later_layers_stay_float_if_they_give_nothing_but_angles(tmp_path, mode):
    model = ExportedModel(
        """g (float[16,1] x) => (float[16,48] y) {
            times = MatMul(x, w_1x32)  angles = Gemm(times, w_32x32, b_32)  waves = Cos(angles)
            h = MatMul(waves, w_32x64)  ripple = Sin(h)  snake = Add(h, ripple)  y = MatMul(snake, w_64x48) }""",
        lambda random, _: {"x": random.uniform(0, 1000, (16, 1))},
    )
    protected = protected_nodes(quantize(model, tmp_path, "--mode", mode), "angles")
    assert {"/times/MatMul", "/angles/Gemm"} <= protected
    assert mode == "static" or "/h/MatMul" not in protected
    assert judged_snr(tmp_path) > 30


SPECTROGRAMS = {
    "as written": {},
    "with Pow": {"Mul(real, real)": "Pow(real, two)", "Mul(imaginary, imaginary)": "Pow(imaginary, two)"},
    "of magnitudes": {"power = Add(real2, imaginary2)": "sum = Add(real2, imaginary2)  power = Sqrt(sum)"},
    "with Clip": {"Add(bands, floor)": "Clip(bands, floor)"},
    "with a root": {"Log(positive)": "Pow(positive, tenth)"},
    "with Einsum": {"MatMul(frames, filters)": 'Einsum <equation = "btf,fm->btm"> (frames, filters)'},
}


@pytest.mark.parametrize("mode", ["static", "dynamic"])
@pytest.mark.parametrize("spelling", SPECTROGRAMS)
def test_a_spectrogram_stays_float_as_a_whole(tmp_path, spelling, mode):
    text = MODELS["log_mel"].text
    for old, new in SPECTROGRAMS[spelling].items():
        text = text.replace(old, new)
    model = ExportedModel(text, sound_of_any_loudness, MODELS["log_mel"].constants | {"two": 2.0, "tenth": 0.1})
    result = quantize(model, tmp_path, "--mode", mode)
    assert {"/real/Conv", "/imaginary/Conv", "/frames/Transpose"} <= protected_nodes(result, "spectrogram")
    assert judged_snr(tmp_path) > 25


def test_a_protection_that_did_not_help_is_not_called_handled(tmp_path):
    result = quantize("log_mel", tmp_path, "--mark", "/real/Conv=int8", "--mark", "/bands/MatMul=int8")
    assert judged_snr(tmp_path) < 15
    assert not findings_of(result)["spectrogram"]["handled"]


def test_both_models_draw_the_same_random_numbers(tmp_path):
    arguments = MODELS["random_latent"].write(tmp_path)
    results = [report("quantize", *arguments, "--no-cache", "-o", tmp_path / name) for name in ("a.onnx", "b.onnx")]
    assert results[0]["outputs"] == results[1]["outputs"]
    assert results[0]["outputs"][0]["snr_deployed_db"] > 28
    assert findings_of(results[0])["random_operators"]["nodes"] == ["/draw/RandomNormalLike"]
    assert (tmp_path / "a.onnx").read_bytes() == (tmp_path / "b.onnx").read_bytes()
    draw = next(node for node in onnx.load(tmp_path / "a.onnx").graph.node if node.op_type == "RandomNormalLike")
    assert "seed" not in [attribute.name for attribute in draw.attribute]
    run("tune", *arguments, "--min-snr", "20")


def test_dynamic_mode_is_measured_on_the_batches_as_given(tmp_path):
    result = quantize("uneven_batch", tmp_path, "--mode", "dynamic")
    assert result["evaluation"]["samples"] == 8
    assert result["outputs"][0]["snr_deployed_db"] == pytest.approx(judged_snr(tmp_path), abs=0.1)


def test_raising_the_opset_is_checked(tmp_path):
    result = quantize("ceil_average_pool", tmp_path, "--activations", "uint16")
    assert result["outputs"][0]["snr_deployed_db"] < 30
    assert "opset from 17 to 21" in findings_of(result)["conversion_differs"]["message"]


def test_the_layers_around_opset_23_attention_run_in_integers(tmp_path):
    assert quantize("opset23_attention", tmp_path)["integer_kernels"] == 5
    assert judged_snr(tmp_path) > 28


def test_pixels_in_and_out(tmp_path):
    assert quantize("uint8_nhwc", tmp_path)["integer_kernels"] == 2
    assert judged_snr(tmp_path) > 28


def test_a_pipeline_that_ends_in_a_map(tmp_path):
    assert quantize("sklearn_pipeline", tmp_path)["integer_kernels"] == 2
    sample = dict(np.load(tmp_path / "eval/0.npz"))
    expected, actual = (ort.InferenceSession(tmp_path / name).run(None, sample)[0] for name in ("model.onnx", "q.onnx"))
    for row, other in zip(expected, actual, strict=True):
        assert other == pytest.approx(row, abs=0.02)


def test_samples_may_hold_strings(tmp_path):
    result = quantize("string_input", tmp_path)
    assert result["outputs"][0]["snr_deployed_db"] == pytest.approx(judged_snr(tmp_path), abs=0.1)
    assert judged_snr(tmp_path) > 28


def test_float64_is_named_as_the_reason(tmp_path):
    arguments = MODELS["double_mlp"].write(tmp_path)
    assert "It computes in float64" in run("quantize", *arguments, "-o", tmp_path / "q.onnx", code=1).stderr


def nested_ifs(path, levels):
    body = f"r{levels} = MatMul(x, w)"
    for level in reversed(range(levels)):
        body = f"""r{level} = If(yes) <then_branch = t{level} () => (float[1,8] r{level + 1}) {{ {body} }},
            else_branch = e{level} () => (float[1,8] s{level}) {{ s{level} = Relu(x) }}>"""
    return save_model(path, f"g (float[1,8] x) => (float[1,8] r0) <bool yes = {{1}}> {{ {body} }}", w=np.eye(8))


def test_the_limit_on_nesting_is_one_that_works(tmp_path):
    options = ["--random-data", "--samples", "2", "--effort", "fast", "-o", tmp_path / "q.onnx"]
    assert report("quantize", nested_ifs(tmp_path / "deepest.onnx", 16), *options)["integer_kernels"] == 1
    assert "16" in run("quantize", nested_ifs(tmp_path / "deeper.onnx", 17), *options, code=1).stderr
    run("inspect", nested_ifs(tmp_path / "viewable.onnx", 30))


def test_a_file_whose_weights_are_only_stored_as_integers_counts_as_quantized(tmp_path):
    quantize("plain_rnn", tmp_path)
    compared = report("compare", tmp_path / "model.onnx", tmp_path / "q.onnx", "--data", tmp_path / "eval")
    assert len(compared["constants"]) == 2
    assert "Only its weight is quantized" in run("validate", tmp_path / "q.onnx").stdout


def test_a_network_that_squares_its_features_is_no_spectrogram(tmp_path):
    model = ExportedModel(
        """g (float[4,64] x) => (float[4,32] y) {
            h = MatMul(x, w_64x64)  p = Mul(h, h)  s = MatMul(p, sums)  y = Sqrt(s) }""",
        noise(4, 64),
        {"sums": np.random.default_rng(1).uniform(size=(64, 32))},
    )
    assert quantize(model, tmp_path)["integer_kernels"] == 2


def embedding_with_head(head):
    text = f"g (int64[8] x) => (float[8,300] y) {{ rows = Gather(w_300x64, x)  h = Tanh(rows)  {head} }}"
    return ExportedModel(text, lambda random, _: {"x": random.integers(300, size=8)})


def test_a_head_that_is_computed_from_the_embedding_shrinks_too(tmp_path):
    model = embedding_with_head("""length = ReduceL2 <axes = [1]> (w_300x64)  unit = Div(w_300x64, length)
                                   head = Transpose(unit)  y = MatMul(h, head)""")
    quantize(model, tmp_path)
    assert float_weight_share(tmp_path / "q.onnx") == 0


@pytest.mark.parametrize("mode", MODES)
def test_a_second_copy_of_a_tied_weight_is_never_silent(tmp_path, mode):
    result = quantize(
        embedding_with_head('y = Einsum <equation = "td,vd->tv"> (h, w_300x64)'), tmp_path, "--mode", mode
    )
    assert ("duplicate_weight" in findings_of(result)) == (result["size_ratio"] > 0.4)
