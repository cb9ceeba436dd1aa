"""The methods for transformers, each on a model that has the trouble which it is for."""

import numpy as np
import onnx
import onnxruntime as ort
import pytest
from conftest import executed_operators, findings_of, report, run, save_model, snr_db
from planted_transformers import CACHES, LAYERS, TOKENS, VOCABULARY, WIDTH, Decoder

PARTS = ["outlier_channels", "smoothing", "hadamard", "token_scales"]
PLAIN = ["--no-method", "conditioning,smoothquant,equalization,sensitive_layers,gptq"]
FOUR_BITS = ["--mode", "weight-only", "--weights", "int4"]
PRODUCTS = 6 * LAYERS + 1
TROUBLED = Decoder(wide_channels=3, token_ratio=100)


def in_one_pass(session, sample):
    return session.run(["logits"], sample)[0][0]


def token_by_token(session, sample):
    """From a prompt of four tokens on, with the model's own cache."""
    inputs, logits = dict(sample), []
    for first, end in [(0, 4), *((token, token + 1) for token in range(4, TOKENS))]:
        inputs |= {name: sample[name][:, first:end] for name in ("input_ids", "position_ids")}
        scores, *caches = session.run(None, inputs | {"attention_mask": sample["attention_mask"][:, :end]})
        logits.append(scores[0])
        inputs |= {f"past_{name.replace('.', '_')}": cache for name, cache in zip(CACHES, caches, strict=True)}
        if "use_cache_branch" in inputs:
            inputs["use_cache_branch"] = np.array([True])
    return np.concatenate(logits)


def divergence(decoder, folder, way=in_one_pass):
    """Of q.onnx from the float model, on texts that Quantscope has not seen."""
    onnx.checker.check_model(folder / "q.onnx", full_check=True)
    logs = []
    for name in ("model.onnx", "q.onnx"):
        session = ort.InferenceSession(folder / name)
        logits = np.array([way(session, sample) for sample in decoder.samples(8, seed=2)], float)
        logs.append(logits - np.log(np.exp(logits).sum(-1, keepdims=True)))
    return (np.exp(logs[0]) * (logs[0] - logs[1])).sum(-1).mean()


def quantize(model, folder, *options):
    return report("quantize", *model, "-o", folder / "q.onnx", *options)


def conditionings(model, *options):
    return report("analyze", *model, *options)["conditioned_nodes"]


def only(part):
    return ["--method", part, "--no-method", ",".join([*(other for other in PARTS if other != part), "gptq"])]


@pytest.mark.parametrize(
    ("part", "decoder"),
    [
        ("outlier_channels", Decoder(wide_channels=3)),
        ("smoothing", Decoder(wide_channels=40)),
        ("token_scales", Decoder(token_ratio=100)),
    ],
)
def test_each_part_removes_the_error_of_its_outliers(part, decoder, tmp_path):
    model = decoder.write(tmp_path)
    quantize(model, tmp_path, *PLAIN)
    plain = divergence(decoder, tmp_path)
    result = quantize(model, tmp_path, *only(part), "--no-method", "sensitive_layers")
    assert divergence(decoder, tmp_path) < plain / 20
    assert divergence(decoder, tmp_path) == pytest.approx(result["outputs"][0]["kl"], rel=0.3)
    assert result["outputs"][0]["snr_deployed_db"] == pytest.approx(result["outputs"][0]["snr_simulated_db"], abs=1)
    assert (result["integer_kernels"], result["float_kernels"]) == (PRODUCTS, 2 * LAYERS)
    executed = executed_operators(tmp_path / "q.onnx")
    assert executed["MatMulIntegerToFloat"] + executed["QGemm"] + executed["QLinearMatMul"] == PRODUCTS
    assert "fusion" not in findings_of(result)


def test_hadamard_blocks_spread_a_channel_that_is_large_at_times(tmp_path):
    random = np.random.default_rng(0)
    text = "g (float[64,256] x) => (float[64,256] y) { y = MatMul(x, w) }"
    model = save_model(tmp_path / "model.onnx", text, w=random.normal(size=(256, 256)))
    # Any channel can have the spike, so neither gains nor a thin product can take it.
    samples = random.normal(size=(30, 64, 256)).astype(np.float32)
    samples[random.random(samples.shape) < 1e-4] = 100
    np.save(tmp_path / "x.npy", samples[:24])
    snrs = []
    for options in (PLAIN, only("hadamard")):
        quantize([model, "--data", tmp_path / "x.npy"], tmp_path, *options)
        snrs.append(snr_db(model, tmp_path / "q.onnx", [{"x": sample} for sample in samples[24:]]))
    assert snrs[1] > snrs[0] + 6


def test_with_no_options_each_layer_gets_only_what_it_needs(tmp_path):
    model = TROUBLED.write(tmp_path)
    result = quantize(model, tmp_path)
    assert divergence(TROUBLED, tmp_path) < 0.01
    assert divergence(TROUBLED, tmp_path, token_by_token) < 0.01
    assert result["run_time_scales"]
    chosen = conditionings(model)
    assert {name for name, parts in chosen.items() if parts["token_scales"]} == {"down0", "down1"}
    assert chosen["qa0"] == chosen["ka0"] == chosen["va0"]
    assert not any(parts["hadamard_block"] for parts in chosen.values())


def test_a_model_without_outliers_is_not_conditioned(tmp_path):
    assert conditionings(Decoder().write(tmp_path)) == {}


def test_static_mode_stays_static(tmp_path):
    model = TROUBLED.write(tmp_path)
    result = quantize(model, tmp_path, "--mode", "static", "--method", "token_scales")
    assert not result["run_time_scales"]
    assert "the mode is static" in " ".join(result["warnings"])
    written = {node.op_type for node in onnx.load(tmp_path / "q.onnx").graph.node}
    assert not written & {"ReduceMax", "DynamicQuantizeLinear"}
    assert "qa0" in conditionings(model, "--mode", "static")


def test_a_target_gets_only_the_forms_that_it_runs(tmp_path):
    model = TROUBLED.write(tmp_path)
    result = report("analyze", *model, "--target", "tensorrt", "--method", "hadamard")
    assert not result["conditioned_nodes"]
    assert "does not run the nodes" in findings_of(result)["method_not_applied"]["message"]


def test_what_the_user_sets_wins_over_conditioning(tmp_path):
    model = TROUBLED.write(tmp_path)
    chosen = conditionings(model, "--mark", "ka0=float32", "--range", "loud1=0,500")
    assert {"qa0", "va0", "down0"} <= chosen.keys()
    assert not {"ka0", "down1"} & chosen.keys()
    assert "keep down1 from being conditioned" in report("analyze", *model, "--range", "loud1=0,500")["warnings"][0]


def test_a_cached_choice_does_not_stand_in_for_other_wishes(tmp_path):
    model = TROUBLED.write(tmp_path)
    usual = conditionings(model)
    assert all(
        parts["hadamard_block"]
        for name, parts in conditionings(model, "--method", "hadamard").items()
        if name != "scores"
    )
    assert not any(parts["smoothing"] for parts in conditionings(model, "--no-method", "smoothing").values())
    assert conditionings(model) == usual


def test_a_method_that_was_asked_for_keeps_its_layers(tmp_path):
    result = report("analyze", *TROUBLED.write(tmp_path), "--method", "smoothquant,conditioning")
    assert {"conditioning", "smoothquant"} <= {step["method"] for step in result["repairs"] if step["kept"]}
    assert "qa0" in result["conditioned_nodes"]
    assert "down0" not in result["conditioned_nodes"]


def test_a_mark_of_16_bits_leaves_the_next_node_in_float(tmp_path):
    random = np.random.default_rng(0)
    text = "g (float[8,32] x) => (float[8,32] y) { a = MatMul(x, w)  b = Add(a, c)  e = Erf(b)  y = MatMul(e, v) }"
    weights = {name: random.normal(size=size) for name, size in (("w", (32, 32)), ("c", 32), ("v", (32, 32)))}
    model = save_model(tmp_path / "m.onnx", text, **weights)
    first = report("inspect", model)["nodes"][0]["name"]
    nodes = report("inspect", model, "--mark", f"nodes:{first}=int16")["nodes"]
    assert [node["precision"] for node in nodes] == ["int16", "float32", "float32", "int8"]


@pytest.mark.parametrize("options", [["--form", "qoperator"], ["--effort", "best"], ["--weights", "uint8"]], ids=str)
def test_all_parts_at_once_suit_other_settings(options, tmp_path):
    result = quantize(TROUBLED.write(tmp_path), tmp_path, "--method", ",".join(PARTS), *options)
    assert divergence(TROUBLED, tmp_path) < 0.003
    assert result["integer_kernels"] == PRODUCTS
    assert not result["saturation"]


def test_nothing_saturates_without_vnni(tmp_path):
    model = [*TROUBLED.write(tmp_path), "--samples", 6, "--method", ",".join(PARTS), "--no-method", "gptq"]
    run("quantize", *model, "-o", tmp_path / "q.onnx")
    here, there = (
        report("compare", model[0], tmp_path / "q.onnx", "--data", tmp_path / "calib/0.npz", prefix=prefix)
        for prefix in ([], ["qemu-x86_64", "-cpu", "Haswell"])
    )
    assert not there["saturation"]
    assert there["outputs"][0]["snr_deployed_db"] == pytest.approx(here["outputs"][0]["snr_deployed_db"], abs=1)


def test_attention_stays_float_by_its_pattern(tmp_path):
    rules = report("inspect", Decoder().write(tmp_path)[0])["automatic_rules"]
    attention = next(rule for rule in rules if rule["kind"] == "attention")
    assert {"scores0", "shares0", "mixed0", "mixed1"} <= set(attention["nodes"])


@pytest.mark.parametrize("options", [["--method", ",".join(PARTS)], FOUR_BITS], ids=str)
def test_the_tied_table_is_stored_once(options, tmp_path):
    result = quantize(TROUBLED.write(tmp_path), tmp_path, *options)
    sizes = [onnx.numpy_helper.to_array(tensor).size for tensor in onnx.load(tmp_path / "q.onnx").graph.initializer]
    assert sum(size in (VOCABULARY * WIDTH, VOCABULARY * WIDTH // 2) for size in sizes) == 1
    assert "duplicate_weight" not in findings_of(result)


@pytest.mark.parametrize("options", [[], FOUR_BITS], ids=str)
def test_both_branches_of_a_merged_decoder_are_quantized(options, tmp_path):
    decoder = Decoder(wide_channels=3, is_merged=True)
    result = quantize(decoder.write(tmp_path), tmp_path, *options)
    assert result["integer_kernels"] == 2 * PRODUCTS
    assert not {"not_calibrated", "duplicate_weight", "decoder_steps"} & findings_of(result).keys()
    assert result["size_ratio"] < 0.35
    assert result["outputs"][0]["snr_deployed_db"] == pytest.approx(result["outputs"][0]["snr_simulated_db"], abs=1)
    assert divergence(decoder, tmp_path, token_by_token) < 1.5 * divergence(decoder, tmp_path)
    (folder := tmp_path / "plain").mkdir()
    plain = Decoder(wide_channels=3)
    quantize(plain.write(folder), folder, *options)
    assert divergence(decoder, tmp_path) < 1.5 * divergence(plain, folder)


def test_the_figures_of_a_decoder_include_its_steps(tmp_path):
    model = Decoder(is_merged=True).write(tmp_path)
    broken = onnx.load(model[0])
    steps = next(attribute.g for attribute in broken.graph.node[0].attribute if attribute.name == "then_branch")
    next(node for node in steps.node if node.output == ["x2"]).op_type = "Sub"
    onnx.save(broken, tmp_path / "broken.onnx")
    assert report("compare", model[0], tmp_path / "broken.onnx", *model[1:])["outputs"][0]["kl"] > 0.01
    result = report("analyze", tmp_path / "broken.onnx", *model[1:], "--effort", "fast")
    assert "whole texts only" in findings_of(result)["decoder_steps"]["message"]


def test_four_bits_use_the_samples_at_the_standard_effort(tmp_path):
    model = TROUBLED.write(tmp_path)
    quantize(model[:1], tmp_path, *FOUR_BITS)
    nearest = divergence(TROUBLED, tmp_path)
    quantize(model, tmp_path, *FOUR_BITS, "--no-method", "gptq")
    conditioned = divergence(TROUBLED, tmp_path)
    result = quantize(model, tmp_path, *FOUR_BITS)
    assert divergence(TROUBLED, tmp_path) < 0.8 * conditioned < 0.4 * nearest
    assert [step["method"] for step in result["repairs"] if step["kept"]] == ["conditioning", "gptq"]
    written = onnx.load(tmp_path / "q.onnx").graph
    assert all(len(node.input) == 4 for node in written.node if node.op_type == "MatMulNBits")
    scales = [tensor for tensor in written.initializer if "block_scales" in tensor.name]
    assert {tensor.data_type for tensor in scales} == {onnx.TensorProto.FLOAT16}


def test_samples_that_are_only_for_measuring_fit_no_weights(tmp_path):
    model = TROUBLED.write(tmp_path)
    assert quantize([model[0], "--eval", model[2]], tmp_path, *FOUR_BITS)["repairs"] == []


def test_an_override_file_says_what_it_cannot_hold(tmp_path):
    model = TROUBLED.write(tmp_path)
    result = report("export", *model, "--format", "ort", "-o", tmp_path / "o.json")
    assert "cannot express" in " ".join(result["warnings"])
    text = run("export", *model, "--format", "ort", "-o", tmp_path / "o.json").stdout
    assert "perplexity ratio" in text


@pytest.mark.parametrize("options", [only("outlier_channels"), FOUR_BITS], ids=str)
def test_a_compared_file_gives_its_conditioned_layers_no_sensitivity(options, tmp_path):
    model = TROUBLED.write(tmp_path)
    written = quantize(model, tmp_path, *options)
    conditioned = written["conditioned_nodes"]
    result = report("compare", model[0], tmp_path / "q.onnx", *model[1:], "--sensitivity")
    assert conditioned
    assert not conditioned.keys() & {entry.get("node") for entry in result["sensitivity"]} - {"scores"}
    assert "sensitivity" in " ".join(result["warnings"])
    assert result["bit_operations"] == pytest.approx(written["bit_operations"], rel=0.05)


def test_a_compared_file_has_its_float16_scales_read(tmp_path):
    model = Decoder().write(tmp_path)
    quantize(model, tmp_path, *FOUR_BITS, "--no-method", "conditioning")
    result = report("compare", model[0], tmp_path / "q.onnx", *model[1:], "--sensitivity")
    assert {"qa0", "down1"} <= {entry.get("node") for entry in result["sensitivity"]}


def test_a_fused_attention_gives_up_its_projection(tmp_path):
    random = np.random.default_rng(0)
    text = """<ir_version: 8, opset_import: ["": 17, "com.microsoft": 1]>
        g (float[1,16,64] x, int32[1,16] mask) => (float[1,16,64] y) {
        y = com.microsoft.Attention <num_heads = 4, qkv_hidden_sizes = [32, 32, 64], scale = 0.2> (x, w, b, mask) }"""
    model = onnx.parser.parse_model(text)
    for name, values in (("w", random.normal(size=(64, 128)) / 8), ("b", random.normal(size=128))):
        model.graph.initializer.append(onnx.numpy_helper.from_array(values.astype(np.float32), name))
    onnx.save(model, tmp_path / "model.onnx")
    samples = [
        {"x": random.normal(size=(1, 16, 64)).astype(np.float32), "mask": np.int32([np.arange(16) < 5 + index])}
        for index in range(12)
    ]
    (tmp_path / "calib").mkdir()
    for index, sample in enumerate(samples):
        np.savez(tmp_path / f"calib/{index}.npz", **sample)
    result = quantize([tmp_path / "model.onnx", "--data", tmp_path / "calib"], tmp_path)
    executed = executed_operators(tmp_path / "q.onnx")
    assert (executed["MatMulIntegerToFloat"], executed["MultiHeadAttention"]) == (1, 1)
    assert snr_db(tmp_path / "model.onnx", tmp_path / "q.onnx", samples) > 35
    assert "fusion" not in findings_of(result)
