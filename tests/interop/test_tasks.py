"""Each role has its own figures, and one verdict opens every result."""

import json
import shlex
import sys

import numpy as np
import onnx
import onnxruntime as ort
import pytest
from conftest import EXAMPLE, findings_of, report, run, save_model, snr_db
from onnx import TensorProto, helper

COARSE = ["--effort", "fast", "--weights", "int4"]
RANDOM = np.random.default_rng


def save_samples(folder, count, **shapes):
    random = RANDOM(5)
    folder.mkdir()
    samples = [
        {name: random.normal(size=shape).astype(np.float32) for name, shape in shapes.items()} for _ in range(count)
    ]
    for index, sample in enumerate(samples):
        np.savez(folder / f"{index}.npz", **sample)
    return samples


def quantized(tmp_path, text, weights, shapes, *options, count=16):
    """The report, and the first output of both models on all samples."""
    random = RANDOM(3)
    model = save_model(
        tmp_path / "m.onnx",
        text,
        **{name: random.normal(size=shape) if isinstance(shape, tuple) else shape for name, shape in weights.items()},
    )
    samples = save_samples(tmp_path / "data", count, **shapes)
    result = report(
        "quantize", model, "--data", tmp_path / "data", "--eval", tmp_path / "data", "-o", tmp_path / "q.onnx", *options
    )
    sessions = [ort.InferenceSession(path) for path in (model, tmp_path / "q.onnx")]
    return result, *(np.array([session.run(None, sample)[0] for sample in samples], float) for session in sessions)


def decibels(signal, error):
    return 10 * np.log10((signal**2).sum() / (error**2).sum())


def log_softmax(logits):
    shifted = logits - logits.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))


def figures_in(output):
    keys = (
        "top1_agreement",
        "kl",
        "cosine",
        "neighbours_kept",
        "psnr_db",
        "ssim",
        "miou",
        "si_sdr_db",
        "box_f1",
        "perplexity",
        "group_snr_db",
    )
    return {key for key in keys if output[key] is not None}


def test_classes(tmp_path):
    text = "g (float[1,32] x) => (float[1,10] logits) { logits = MatMul(x, w) }"
    result, want, got = quantized(tmp_path, text, {"w": (32, 10)}, {"x": (1, 32)}, *COARSE, count=40)
    (output,) = result["outputs"]
    assert (output["role"], figures_in(output)) == ("classes", {"top1_agreement", "kl"})
    agreement = (want.argmax(-1) == got.argmax(-1)).mean()
    assert output["top1_agreement"] == pytest.approx(agreement)
    assert output["kl"] == pytest.approx(
        (np.exp(log_softmax(want)) * (log_softmax(want) - log_softmax(got))).sum(-1).mean(), rel=1e-3
    )
    low, high = output["intervals"]["top1_agreement"]
    assert low < agreement <= high


def test_an_embedding(tmp_path):
    text = "g (float[1,32] x) => (float[1,64] embedding) { embedding = MatMul(x, w) }"
    result, want, got = quantized(tmp_path, text, {"w": (32, 64)}, {"x": (1, 32)}, *COARSE, count=40)
    (output,) = result["outputs"]
    assert (output["role"], figures_in(output)) == ("embedding", {"cosine", "neighbours_kept"})
    want, got = (v[:, 0] / np.linalg.norm(v[:, 0], axis=1, keepdims=True) for v in (want, got))
    assert output["cosine"] == pytest.approx((want * got).sum(1).mean())
    near = [np.argsort(-v @ v.T, 1)[:, 1:6] for v in (want, got)]
    assert output["neighbours_kept"] == pytest.approx(
        np.mean([len(set(a) & set(b)) / 5 for a, b in zip(*near, strict=True)])
    )


@pytest.mark.parametrize("channels", [1, 6])
def test_segmentation(channels, tmp_path):
    text = f"g (float[1,3,16,16] x) => (float[1,{channels},16,16] mask) {{ mask = Conv<pads=[1,1,1,1]>(x, w) }}"
    result, want, got = quantized(tmp_path, text, {"w": (channels, 3, 3, 3)}, {"x": (1, 3, 16, 16)}, *COARSE)
    (output,) = result["outputs"]
    assert (output["role"], figures_in(output)) == ("segmentation", {"miou"})
    want, got = (v.argmax(2) if channels > 1 else v > 0 for v in (want, got))
    assert output["miou"] == pytest.approx(
        np.mean([((want == c) & (got == c)).sum() / ((want == c) | (got == c)).sum() for c in np.unique(want)])
    )


@pytest.mark.parametrize(
    ("channels", "last", "role"),
    [(1, "Sigmoid", "segmentation"), (1, "Identity", "values"), (3, "Identity", "values"), (3, "Sigmoid", "image")],
)
def test_planes_without_a_telling_name_get_a_role_by_their_values(channels, last, role, tmp_path):
    text = f"g (float[1,3,16,16] x) => (float[1,{channels},16,16] y) {{ h = Conv<pads=[1,1,1,1]>(x, w) y = {last}(h) }}"
    result, *_ = quantized(tmp_path, text, {"w": (channels, 3, 3, 3)}, {"x": (1, 3, 16, 16)}, "--effort", "fast")
    assert result["outputs"][0]["role"] == role


def test_an_image_of_bytes(tmp_path):
    text = """g (float[1,3,16,16] x) => (uint8[1,16,16,3] y) { c = Conv(x, w)  s = Sigmoid(c)  wide = Mul(s, peak)
        last = Transpose<perm=[0,2,3,1]>(wide)  y = Cast<to=2>(last) }"""
    result, want, got = quantized(
        tmp_path, text, {"w": (3, 3, 1, 1), "peak": np.array(255)}, {"x": (1, 3, 16, 16)}, *COARSE
    )
    (output,) = result["outputs"]
    assert (output["role"], figures_in(output)) == ("image", {"psnr_db", "ssim"})
    assert output["psnr_db"] == pytest.approx(10 * np.log10(255**2 / ((want - got) ** 2).mean()))
    assert output["snr_deployed_db"] == pytest.approx(decibels(want, want - got), abs=1e-3)

    x, y = (np.lib.stride_tricks.sliding_window_view(v, (7, 7), (2, 3)).reshape(-1, 49) for v in (want, got))
    covariance = ((x - x.mean(1, keepdims=True)) * (y - y.mean(1, keepdims=True))).sum(1) / 48
    brightness = (2 * x.mean(1) * y.mean(1) + 2.55**2) / (x.mean(1) ** 2 + y.mean(1) ** 2 + 2.55**2)
    assert output["ssim"] == pytest.approx(
        (brightness * (2 * covariance + 7.65**2) / (x.var(1, ddof=1) + y.var(1, ddof=1) + 7.65**2)).mean()
    )


def test_audio(tmp_path):
    text = "g (float[1,4,4000] x) => (float[1,1,4000] waveform) { waveform = Conv<pads=[2,2]>(x, w) }"
    result, want, got = quantized(tmp_path, text, {"w": (1, 4, 5)}, {"x": (1, 4, 4000)}, *COARSE, count=4)
    (output,) = result["outputs"]
    assert (output["role"], figures_in(output)) == ("audio", {"si_sdr_db"})
    fitted = want * (want * got).sum(-1, keepdims=True) / (want**2).sum(-1, keepdims=True)
    assert output["si_sdr_db"] == pytest.approx(decibels(fitted, got - fitted))


def test_values_are_judged_by_their_worst_group_of_columns(tmp_path):
    weight = RANDOM(0).normal(size=(16, 7)) * [100, 100, 100, 100, 1, 1, 1]
    text = "g (float[1,1,20,16] x) => (float[1,1,20,7] y) { y = MatMul(x, w) }"
    result, want, got = quantized(
        tmp_path, text, {"w": weight}, {"x": (1, 1, 20, 16)}, "--effort", "fast", "--per-tensor"
    )
    (output,) = result["outputs"]
    assert (output["role"], figures_in(output)) == ("values", {"group_snr_db"})
    assert output["group_snr_db"] == pytest.approx(decibels(want[..., 4:], (want - got)[..., 4:]), abs=1e-3)
    assert output["snr_deployed_db"] > 30
    assert result["verdict"] == "broken"


def test_an_output_without_signs_gets_no_task_figure(tmp_path):
    result, *_ = quantized(
        tmp_path, "g (float[1,32] x) => (float[1,10] y) { y = MatMul(x, w) }", {"w": (32, 10)}, {"x": (1, 32)}
    )
    assert (result["outputs"][0]["role"], figures_in(result["outputs"][0])) == ("values", set())
    assert (result["verdict"], result["task"]["name"]) == ("good", "snr_db")


def test_a_cache_decides_neither_the_verdict_nor_the_worst_sample(tmp_path):
    text = "g (float[1,32] x) => (float[1,10] y, float[1,10] present) { y = MatMul(x, w)  present = MatMul(x, v) }"
    options = ["--effort", "fast", "--override", "v:type=int4,per_tensor", "--fail-below", 30]
    result, *_ = quantized(tmp_path, text, {"w": (32, 10), "v": (32, 10)}, {"x": (1, 32)}, *options)
    cache = result["outputs"][1]
    assert (cache["role"], cache["worst_samples"]) == ("state", [])
    assert cache["snr_deployed_db"] < 22
    assert (result["verdict"], result["task"]["output"]) == ("good", "y")

    command = ["analyze", tmp_path / "m.onnx", "--data", tmp_path / "data", *options[:4]]
    assert "Not judged  present as state" in run(*command).stdout
    assert report(*command, "--task", "present=values")["task"]["output"] == "present"


@pytest.mark.parametrize("outputs", ["float[1,4] y, float[1,4] stateN", "float[1,4] stateN, float[1,4] y"])
def test_tuning_measures_a_stream_with_its_drift(outputs, tmp_path):
    text = f"""g (float[1,16] x, float[1,4] state) => ({outputs}) {{
        h = MatMul(x, w)  stateN = Add(h, state)  y = MatMul(stateN, v) }}"""
    model = save_model(tmp_path / "m.onnx", text, w=RANDOM(0).normal(size=(16, 4)), v=RANDOM(1).normal(size=(4, 4)))
    save_samples(tmp_path / "data", 24, x=(1, 16))
    options = ["--data", tmp_path / "data", "--eval", tmp_path / "data", "--carry", "stateN=state"]
    analyzed = report("analyze", model, *options)
    tuned = report("tune", model, *options, "--goal", "snr_db>=1", "--cost", "size")
    (untuned,) = [point for point in tuned["tuning"]["points"] if point["promoted_nodes"] == 0]
    assert report("analyze", model, *options[:2], *options[4:])["uncertain"]
    assert analyzed["task"]["output"] == untuned["task"]["output"] == "y"
    assert untuned["task"]["value"] == pytest.approx(analyzed["task"]["value"], abs=0.01)


def test_scikit_learns_maps_and_strings_are_measured(tmp_path):
    nodes = [
        helper.make_node("MatMul", ["x", "w"], ["z"]),
        helper.make_node("Softmax", ["z"], ["p"]),
        helper.make_node("ArgMax", ["p"], ["best"], axis=1, keepdims=0),
        helper.make_node(
            "LabelEncoder",
            ["best"],
            ["output_label"],
            domain="ai.onnx.ml",
            keys_int64s=[0, 1, 2],
            values_strings=["a", "b", "c"],
        ),
        helper.make_node(
            "ZipMap", ["p"], ["output_probability"], domain="ai.onnx.ml", classlabels_strings=["a", "b", "c"]
        ),
    ]
    maps = helper.make_sequence_type_proto(
        helper.make_map_type_proto(TensorProto.STRING, helper.make_tensor_type_proto(TensorProto.FLOAT, []))
    )
    outputs = [
        helper.make_tensor_value_info("output_label", TensorProto.STRING, [1]),
        helper.make_value_info("output_probability", maps),
    ]
    weight = onnx.numpy_helper.from_array(RANDOM(0).normal(size=(16, 3)).astype(np.float32), "w")
    graph = helper.make_graph(
        nodes, "g", [helper.make_tensor_value_info("x", TensorProto.FLOAT, [1, 16])], outputs, [weight]
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("ai.onnx.ml", 2)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), tmp_path / "m.onnx")
    samples = save_samples(tmp_path / "data", 20, x=(1, 16))

    data = ["--data", tmp_path / "data", "--eval", tmp_path / "data"]
    label, probabilities = report(
        "quantize", tmp_path / "m.onnx", *data, "--weights", "int4", "--fail-below", 5, "-o", tmp_path / "q.onnx"
    )["outputs"]
    want, got = (
        [ort.InferenceSession(tmp_path / name).run(None, sample) for sample in samples] for name in ("m.onnx", "q.onnx")
    )
    assert label["top1_agreement"] == np.mean([a[0] == b[0] for a, b in zip(want, got, strict=True)])
    want, got = (np.array([list(row[1][0].values()) for row in rows]) for rows in (want, got))
    assert probabilities["snr_deployed_db"] == pytest.approx(decibels(want, want - got), abs=1e-3)
    assert report("analyze", tmp_path / "m.onnx", *data, "--sensitivity")["sensitivity"][0]["task_snr_db"] > 0


@pytest.fixture
def chain(tmp_path):
    """Twelve layers, of which the eighth has one huge weight that ruins the others. It is a command's start."""
    random = RANDOM(0)
    weights = {f"w{n}": np.linalg.qr(random.normal(size=(24, 24)))[0] for n in range(12)}
    weights["w6"][:, 0] *= 1e-3
    weights["w7"][0] *= 60
    nodes = [helper.make_node("MatMul", [f"t{n}", f"w{n}"], [f"t{n + 1}"], f"/layer.{n}/MatMul") for n in range(12)]
    ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, 24])] for name in ("t0", "t12")]
    stored = [onnx.numpy_helper.from_array(values.astype(np.float32), name) for name, values in weights.items()]
    model = helper.make_model(
        helper.make_graph(nodes, "g", *ends, stored), opset_imports=[helper.make_opsetid("", 17)], ir_version=8
    )
    onnx.save(model, tmp_path / "m.onnx")
    save_samples(tmp_path / "data", 24, t0=(1, 24))
    return [tmp_path / "m.onnx", "--data", tmp_path / "data", "--eval", tmp_path / "data", "--effort", "fast"]


def test_a_result_below_good_opens_with_that_and_names_the_source(chain, tmp_path):
    lines = run("quantize", *chain, "-o", tmp_path / "q.onnx").stdout.splitlines()
    assert lines[0].split()[:3] == ["Verdict", "degraded:", "SNR"] or lines[0].split()[:3] == [
        "Verdict",
        "broken:",
        "SNR",
    ]
    assert lines[1].startswith("Next")

    result = report("quantize", *chain, "-o", tmp_path / "q.onnx")
    assert findings_of(result)["error_source"]["nodes"][0] == "/layer.7/MatMul"
    fixed = report("analyze", *chain, *shlex.split(result["advice"]["fix"]["options"]))
    assert fixed["task"]["value"] > result["task"]["value"] + 3
    compared = report("compare", chain[0], tmp_path / "q.onnx", *chain[1:5])
    assert findings_of(compared)["error_source"]["nodes"][0] == "/layer.7/MatMul"


def test_one_sample_is_too_few_to_be_sure(chain):
    assert "too few to be sure" in report("analyze", *chain, "--eval-samples", 1)["verdict_message"]
    result = report("analyze", *chain)
    low, high = result["task"]["interval"]
    assert low < result["task"]["value"] < high
    assert not report("analyze", *chain, "--goal", f"snr_db>={low - 0.1}")["uncertain"]
    assert report("analyze", *chain, "--goal", f"snr_db>={low + 0.01}")["uncertain"]


def test_an_export_that_cannot_reach_the_layers_gets_no_figure(tmp_path):
    text = """g (float[1,16] x) => (float[1,4] y) { s = ReduceSum<keepdims=0>(x)  c = Equal(s, s)  y = If(c) <
        then_branch = a () => (float[1,4] p) { p = MatMul(x, w) },
        else_branch = b () => (float[1,4] q) { q = MatMul(x, w) }> }"""
    model = save_model(tmp_path / "m.onnx", text, w=RANDOM(0).normal(size=(16, 4)))
    save_samples(tmp_path / "data", 8, x=(1, 16))
    told = run("export", model, "--data", tmp_path / "data", "--format", "ort", "-o", tmp_path / "o.json").stdout
    assert told.split()[:2] == ["Verdict", "unknown:"]
    assert "says nothing about the 2 layers inside If" in told


def test_a_goal_decides_the_verdict_and_the_exit_code(chain, tmp_path):
    commands = (
        ["quantize", *chain, "-o", tmp_path / "q.onnx"],
        ["analyze", *chain],
        ["compare", chain[0], tmp_path / "q.onnx", *chain[1:5]],
    )
    for command in commands:
        assert report(*command, "--goal", "snr_db>=3")["verdict"] == "good"
        missed = run(
            *command, "--goal", "snr_db>=3", "--goal", "cosine>=99.9%", "--task", "embedding", "--json", code=1
        )
        assert [goal["met"] for goal in json.loads(missed.stdout)["goals"]] == [True, False]
        assert "cosine>=0.999 is not met" in missed.stderr


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        (["--goal", "box_f1"], 2, "put it in quotes"),
        (["--goal", "box_f1>0.9"], 2, "or METRIC<=VALUE\n"),
        (["--goal", "f1>=0.9"], 2, "The metrics are"),
        (["--goal", "top1>=97"], 2, "from 0 to 1"),
        (["--goal", "kl>=0.1"], 2, "takes <="),
        (["--goal", "box_f1>=0.9"], 1, "fits no output"),
        (["--goal", "top1>=0.9", "--task", "classes"], 1, "needs labels"),
        (["--goal", "script>=1"], 1, "--metric-command"),
        (["--task", "boxes"], 2, "is not one of classes"),
        (["--task", "classes:yolox"], 2, "takes no detail"),
        (["--task", "out=classes"], 1, "no such output. It has t12"),
        (["--task", "image"], 1, "cannot have the role image"),
        (["--task", "detections"], 1, "were not found"),
        (["--task", "classes", "--task", "values"], 2, "same output"),
    ],
)
def test_a_task_or_goal_that_does_not_fit_names_its_cause(options, code, cause, chain, tmp_path):
    assert cause in run("quantize", *chain, *options, "-o", tmp_path / "q.onnx", code=code).stderr
    assert not (tmp_path / "q.onnx").exists()


def test_rejected_methods_are_listed_only_on_request(example):
    assert any(not step["kept"] for step in report("analyze", *example)["repairs"])
    assert "Not kept" not in run("analyze", *example).stdout
    assert "Not kept" in run("analyze", *example, "--verbose").stdout


def test_a_larger_model_and_one_without_samples_are_told_so(small, tmp_path):
    model, samples = small
    result = report("quantize", model, "--data", samples, "-o", tmp_path / "q.onnx")
    assert "LARGER than float" in result["verdict_message"]
    low, high = result["latency"]["ratio_spread"]
    assert low <= result["latency"]["ratio"] <= high
    unmeasured = report("quantize", model, "--mode", "weight-only", "-o", tmp_path / "q.onnx")
    assert (unmeasured["verdict"], unmeasured["task"]) == ("unknown", None)


@pytest.fixture
def script(tmp_path):
    """Prints the negative error against the float model, and leaves a trace."""
    (path := tmp_path / "my metric.py").write_text(f"""
import sys, numpy as np, onnxruntime as ort
open({str(tmp_path / "ran")!r}, "a").write(sys.argv[1] + "\\n")
x = {{"t0": np.load({str(tmp_path / "data/0.npz")!r})["t0"]}}
a, b = (ort.InferenceSession(path).run(None, x)[0] for path in ({str(tmp_path / "m.onnx")!r}, sys.argv[1]))
print("loading")
print("score:", -float(np.abs(a - b).mean()))
""")
    return f"{shlex.quote(sys.executable)} {shlex.quote(str(path))}"


def test_a_script_is_a_metric(chain, script, tmp_path):
    strange = tmp_path / "q $(touch hit); x.onnx"
    result = report("quantize", *chain, "--metric-command", script, "--goal", "script>=-9", "-o", strange)
    x = {"t0": np.load(tmp_path / "data/0.npz")["t0"]}
    want, got = (ort.InferenceSession(path).run(None, x)[0] for path in (chain[0], strange))
    assert (result["task"]["name"], result["task"]["float_value"]) == ("script", 0)
    assert result["task"]["value"] == pytest.approx(-np.abs(want - got).mean())
    assert (
        report("compare", chain[0], strange, *chain[1:5], "--metric-command", script)["script"]["value"]
        == result["task"]["value"]
    )
    assert (tmp_path / "ran").read_text().splitlines()[-1] == str(strange)

    bound = result["task"]["value"] / 2
    tuned = report("tune", *chain, "--metric-command", script, "--goal", f"script>={bound}", "--cost", "size")
    assert tuned["task"]["value"] >= bound
    for command in ("analyze", "tune"):
        in_vain = run(command, *chain, "--metric-command", script, "--goal", "script>=1", code=1)
        assert "the float model misses this one too" in in_vain.stdout.splitlines()[1]


def test_a_script_that_a_file_names_never_runs(chain, script, tmp_path):
    run("inspect", chain[0], "--metric-command", script, "--save-recipe", tmp_path / "r.json")
    assert "script_not_run" in findings_of(report("analyze", *chain, "--recipe", tmp_path / "r.json"))
    assert (
        "comes from a file"
        in run("tune", *chain, "--recipe", tmp_path / "r.json", "--goal", "script>=0", code=1).stderr
    )
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("sh -c 'echo no GPU >&2; exit 3'", "exit code 3. no GPU"),
        ("echo", "print a number last"),
        ("no-such-program", "127"),
    ],
)
def test_a_failing_script_names_its_cause(command, cause, chain, tmp_path):
    assert cause in run("quantize", *chain, "--metric-command", command, "-o", tmp_path / "q.onnx", code=1).stderr
    assert not (tmp_path / "q.onnx").exists()


def test_float16_is_not_advised_for_activations_that_have_16_bits_already():
    options = ("--data", EXAMPLE / "calib", "--target", "qnn-htp", "--goal", "snr_db>=55", "--mark", "*=int16")
    told = json.loads(run("analyze", EXAMPLE / "model.onnx", *options, "--json", code=1).stdout)
    assert told["advice"]["fix"] is None


def test_tuning_widens_weights_where_16_bit_activations_are_not_enough(chain):
    result = report("tune", *chain, "--target", "qnn-htp", "--goal", "snr_db>=50")
    assert result["tuning"]["met"]
    assert any(rule["rule"].endswith(("=w16a16", "=float16")) for rule in result["rules"])
    assert len(result["rules"]) <= 3


@pytest.mark.parametrize(
    ("mark", "weights", "is_rounded"),
    [
        ("w16a16", "int16", True),
        ("w8a16", "int8", True),
        ("w4a16", "int4", True),
        ("w8a8", "int8", True),
        ("w4a8", "int4", True),
        ("w8", "int8", False),
        ("w4", "int4", False),
    ],
)
def test_a_mark_names_weights_and_activations_apart(mark, weights, is_rounded, chain, tmp_path):
    marks = ["--mark", "*=float32", "--mark", f"/layer.3/*={mark}", "--save-recipe", tmp_path / "r.json"]
    result = report("quantize", *chain, *marks, "-o", tmp_path / "q.onnx")
    written = onnx.load(tmp_path / "q.onnx")
    assert getattr(TensorProto, weights.upper()) in {
        tensor.data_type for tensor in written.graph.initializer if list(tensor.dims) == [24, 24]
    }
    zero_points = {node.input[2] for node in written.graph.node if node.op_type == "QuantizeLinear"}
    widths = {
        8 * onnx.numpy_helper.to_array(tensor).itemsize
        for tensor in written.graph.initializer
        if tensor.name in zero_points
    }
    assert widths == ({int(mark.split("a")[1])} if is_rounded else set())
    samples = [dict(np.load(path)) for path in (tmp_path / "data").iterdir()]
    assert snr_db(chain[0], tmp_path / "q.onnx", samples) == pytest.approx(
        result["outputs"][0]["snr_simulated_db"], abs=1
    )
    assert result["warnings"] == []
    assert report("inspect", chain[0], "--recipe", tmp_path / "r.json")["rules"][1]["rule"] == f"/layer.3/*={mark}"


def test_a_mark_that_the_target_lacks_is_refused(chain):
    assert "tensorrt has no w4a8" in run("inspect", chain[0], "--target", "tensorrt", "--mark", "*=w4a8", code=1).stderr
    assert "v73 has no w8" in run("inspect", chain[0], "--target", "qnn-htp", "--mark", "*=w8", code=1).stderr


def test_an_export_is_measured_as_it_will_be_read(example, tmp_path):
    options = [*example, "--target", "qnn-htp", "--weights", "int4", "--method", "gptq"]
    exported = report("export", *options, "--format", "qnn", "-o", tmp_path / "o.json")
    rebuilt = report(
        "analyze",
        *example,
        "--target",
        "qnn-htp",
        "--effort",
        "fast",
        "--no-protect",
        "--overrides",
        tmp_path / "o.json",
    )
    own = report("analyze", *options)
    assert exported["task"]["value"] == pytest.approx(rebuilt["task"]["value"], abs=0.05)
    assert exported["own_model"]["task"]["value"] == pytest.approx(own["task"]["value"], abs=0.05)
    repaired = exported["with_repairs"]["task"]["value"]
    assert repaired > exported["task"]["value"] + 0.3

    command = ["export", *options, "--format", "qnn", "-o", tmp_path / "o.json", "--goal", f"psnr_db>={repaired - 0.1}"]
    assert "is not met" in run(*command, code=1).stderr
    assert report(*command, "--with-repairs")["verdict"] == "good"
